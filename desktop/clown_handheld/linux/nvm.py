"""A file in place of a board's flash."""

import os
from pathlib import Path

from .. import ClownError

SIZE = 4096
_BLANK = b"\xff"


class FileNvm:
    """Stands in for `microcontroller.nvm`. A power cut leaves a write whole or undone."""

    is_atomic = True

    def __init__(self, path: Path) -> None:
        self._path = path.resolve()
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.exists() and path.stat().st_size not in (0, SIZE):
                raise ClownError(f"{path} is not a save of {SIZE} bytes; move it, or use --state")
            self._bytes = bytearray((path.exists() and path.read_bytes()) or _BLANK * SIZE)
            self._store(self._bytes)  # A folder that refuses should do so before the game.
        except OSError as error:
            raise ClownError(
                f"cannot save in {path.parent}: {error.strerror}; name another folder with --state"
            ) from error

    def __len__(self) -> int:
        return SIZE

    def __getitem__(self, span: slice) -> bytearray:
        return self._bytes[span]

    def __setitem__(self, span: slice, data: bytes) -> None:
        changed = self._bytes.copy()
        changed[span] = data
        if len(changed) != SIZE:
            raise ValueError("Slice and value different lengths.")
        self._store(changed)
        self._bytes = changed

    def _store(self, data: bytearray) -> None:
        """Write a draft beside the file, and rename it once it is on the disk."""
        draft = self._path.with_name(self._path.name + ".new")
        draft.write_bytes(data)
        _flush(draft)
        draft.replace(self._path)
        _flush(self._path.parent)


def _flush(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
