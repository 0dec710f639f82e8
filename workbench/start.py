"""What is open when the window starts."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from core.errors import InputError, did_you_mean
from workbench.document import Document
from workbench.file_kinds import FileKind, kind_of
from workbench.open_take import OpenTake, Origin
from workbench.preset_files import DEFAULT_PRESET, built_in_names, built_in_preset, read_preset
from workbench.session import Session
from workbench.take_files import EXAMPLES_FOLDER, example_paths, find_take, read_take

FIRST_EXAMPLE = "first-run"


def start_session(
    names: Sequence[str], followed: Path | None = None, commands: Iterable[str] = ()
) -> Session:
    """`names` are presets and takes. With no preset, a take brings the one that it recorded.

    `commands` are what else an unknown name may have been meant as.
    """
    document, takes = None, []
    for name in names:
        path = find_take(name)
        if not path.is_file() and name.lower() in built_in_names():
            document = Document(built_in_preset(name.lower()))
        elif not path.exists():
            examples = (each.stem for each in example_paths())
            hint = did_you_mean(name, [*commands, *built_in_names(), *examples])
            raise InputError(f"{name}: no such file, built-in preset, example or command{hint}")
        elif (kind := kind_of(path)) is FileKind.TAKE:
            takes.append(_open_take(path))
        elif kind is FileKind.PRESET:
            document = Document(read_preset(path), path)
        else:
            raise InputError(f"{name}: is an engine's file; use feelbench import, or File > Import")
    recorded = takes[-1].take.last_preset() if takes else None
    session = Session(document or Document(recorded or built_in_preset(DEFAULT_PRESET)))
    for each in takes if names or followed else [_open_take(find_take(FIRST_EXAMPLE))]:
        session.add(each)
    session.follow(followed)
    return session


def _open_take(path: Path) -> OpenTake:
    take = read_take(path)
    if path.parent == EXAMPLES_FOLDER:
        return OpenTake(take, take.header.title, Origin.EXAMPLE, path)
    return OpenTake(take, path.name, Origin.FILE, path)
