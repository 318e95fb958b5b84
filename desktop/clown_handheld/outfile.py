"""Writes a command's result: whole or not at all, and never over a stranger's file."""

import os
import re
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from . import ClownError

_LARGEST_OUTPUT = 2**25  # nothing that we write comes near it


class Kind(NamedTuple):
    """A kind of file that a command writes, and may therefore replace."""

    name: str  # completes "it is not ..."
    recognises: Callable[[bytes], object]


def starting_with(pattern: bytes, name: str) -> Kind:
    """Return the kind of file whose start matches a regular expression."""
    return Kind(name, re.compile(pattern, re.DOTALL).match)


def write_file(path: Path, data: bytes, kind: Kind) -> None:
    """Write a file, replacing only an empty one or one of its own kind. A link is followed."""
    try:
        if path.is_char_device() or path.is_fifo():  # /dev/stdout has nothing to lose
            path.write_bytes(data)
        else:
            _require_replaceable(path, kind)
            _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        raise ClownError(f"cannot write {path}: {error.strerror}") from error


def _require_replaceable(path: Path, kind: Kind) -> None:
    if path.is_dir():
        raise ClownError(f"cannot write {path}: it is a folder; name a file")
    if path.exists():
        with path.open("r+b") as file:  # which a write-protected file refuses
            old = file.read(_LARGEST_OUTPUT)
        if old and not kind.recognises(old):
            raise ClownError(
                f"will not replace {path}: it is not {kind.name}; move it, or name another place"
            )


def _replace(path: Path, data: bytes) -> None:
    with TemporaryDirectory(prefix=".clown-", dir=path.parent) as folder:
        draft = Path(folder, path.name)
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
