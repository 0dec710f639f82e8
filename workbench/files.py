"""Reading and writing users' files, with errors that name the file."""

import os
import re
import secrets
import shutil
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

from core.errors import InputError, at_place

_WRITE_BITS = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH


def data_folder() -> Path:
    """Where Feelbench keeps what it stores unasked. `FEELBENCH_HOME` moves it."""
    return Path(os.environ.get("FEELBENCH_HOME") or platformdirs.user_data_dir("feelbench", False))


@contextmanager
def about_file(path: Path | str) -> Iterator[None]:
    """Turns a failure inside the block into one `InputError` that starts with the file's name."""
    with at_place(path):
        try:
            yield
        except OSError as error:
            raise InputError(error.strerror or str(error)) from None


def read_limited(path: Path, limit: int) -> bytes:
    """A file's bytes, refused without reading on if there are more than `limit`."""
    with path.open("rb") as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        raise InputError(f"is larger than the limit of {limit >> 20} MB")
    return data


def file_exists(path: Path) -> bool:
    """Whether a file is there to be replaced. Anything else in its place is refused."""
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        return False
    if not stat.S_ISREG(mode):
        raise InputError("is not a regular file, so it cannot be written")
    return True


def check_writable(path: Path) -> None:
    """Renaming over a file would ignore that it is read-only, which is how Perforce locks one."""
    if file_exists(path) and not (path.stat().st_mode & _WRITE_BITS and os.access(path, os.W_OK)):
        raise InputError("is read-only; check it out or make it writable")


def write_atomically(path: Path, content: bytes | Iterable[bytes]) -> None:
    """Replaces a file whole or not at all. A link is followed, and permissions are kept."""
    with about_file(path):
        target = Path(os.path.realpath(path))
        check_writable(target)
        if not target.parent.exists():
            raise InputError("cannot be written, as its folder does not exist")
        # Unity and Godot both pass over a file whose name starts with a dot.
        draft = target.with_name(f".{target.name[:100]}.{secrets.token_hex(4)}.tmp")
        try:
            with draft.open("xb") as file:
                file.writelines([content] if isinstance(content, bytes) else content)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            if draft.exists():
                draft.unlink()


def file_stem(title: str) -> str:
    """A title as a name that is safe for a file on any system."""
    return re.sub(r"[^\w-]+", "-", title).strip("-")[:80] or "untitled"
