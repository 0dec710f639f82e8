"""Takes on disk, and the built-in examples."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import BinaryIO

from core.errors import InputError
from core.progress import Progress, no_progress
from core.take.model import Take
from core.take.parser import parse_take
from core.take.writer import dump_take
from workbench.files import about_file, write_atomically
from workbench.preset_files import BUILT_IN_FOLDER

EXAMPLES_FOLDER = BUILT_IN_FOLDER / "takes"
MAX_TAKE_BYTES = 4 << 30
_CHUNK_BYTES = 1 << 18


def example_paths() -> list[Path]:
    return sorted(EXAMPLES_FOLDER.glob("*.jsonl"))


def example_titles() -> list[tuple[Path, str]]:
    titled = []
    for path in example_paths():
        with path.open("rb") as file:
            titled.append((path, parse_take(file.readline()).header.title))
    return sorted(titled, key=lambda example: example[1])


def chunks_of(file: BinaryIO) -> Iterator[bytes]:
    return iter(partial(file.read, _CHUNK_BYTES), b"")


def read_take(path: Path, progress: Progress = no_progress) -> Take:
    def reported_chunks(file: BinaryIO, size: int) -> Iterator[bytes]:
        for count, chunk in enumerate(chunks_of(file)):
            if max(size, count * _CHUNK_BYTES) > MAX_TAKE_BYTES:
                raise InputError(f"is larger than the limit of {MAX_TAKE_BYTES >> 30} GB")
            progress(count * _CHUNK_BYTES / max(size, 1))
            yield chunk

    with about_file(path), path.open("rb") as file:
        return parse_take(reported_chunks(file, path.stat().st_size))


def find_take(path_or_name: str) -> Path:
    """The path given or, if there is no such file, that of the example of that name."""
    path = Path(path_or_name)
    examples = {example.stem: example for example in example_paths()}
    is_example = path_or_name.lower() in examples and not path.is_file()
    return examples[path_or_name.lower()] if is_example else path


def write_take(path: Path, take: Take, progress: Progress = no_progress) -> None:
    write_atomically(path, dump_take(take, progress))
