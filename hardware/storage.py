"""The places where a board can keep a save. docs/saves.md explains why each is used as it is."""

import os
import sys

import microcontroller
import supervisor
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

    from nvm import ByteArray

LARGEST_COPY = const(2048)
PIECE = const(64)  # Checks read so many bytes at a time, as a full heap has only small gaps.
_ERASE_BLOCK = const(4096)
_DISK_SECTOR = const(512)
_BLANK = const(b"\xff")
_SPARE = const("/hardware/spare/spare.bin")
_SPARE_SIZE = const(10240)  # It has a copy, with an erase block of filler on each side.


class Page:
    """A part of `nvm` that is erased as one. A power cut during a write destroys all of it."""

    def __init__(self, nvm: "ByteArray", start: int, appends: bool) -> None:
        self._nvm = nvm
        self._start = start
        # The stand-ins for nvm on a PC, a page and a Pi write quickly, and whole or not at all.
        self.is_atomic: bool = getattr(nvm, "is_atomic", False)
        self.appends = appends and not self.is_atomic
        self.size = min(len(nvm), _ERASE_BLOCK if appends else LARGEST_COPY)

    def is_writable(self) -> bool:
        return True

    def read(self, offset: int, length: int) -> bytes:
        return bytes(self._nvm[self._start + offset : self._start + offset + length])

    def replace(self, buffer: memoryview, size: int) -> None:
        """Erase the page, and write so many bytes of the buffer at its start."""
        if self.appends:  # Otherwise the firmware would keep the old bytes after this copy.
            self._blank_out(buffer[size:])
        self._write(0, buffer[:size])

    def append(self, offset: int, data: memoryview) -> bool:
        """Write without erasing. Return False if the bytes there are not blank."""
        for start in range(0, len(data), PIECE):
            if self.read(offset + start, min(PIECE, len(data) - start)).strip(_BLANK):
                return False
        self._write(offset, data)
        return True

    def _blank_out(self, unused: memoryview) -> None:
        try:
            blank = memoryview(_BLANK * self.size)
        except MemoryError:  # The buffer's unused end will do, but each piece costs an erase.
            blank = unused
            for at in range(len(blank)):
                blank[at] = _BLANK[0]
        for offset in range(0, self.size, len(blank)):
            self._write(offset, blank[: self.size - offset])

    def _write(self, offset: int, data: memoryview) -> None:
        self._nvm[self._start + offset : self._start + offset + len(data)] = data


class Spare:
    """The middle of a file on the drive.

    Writing there erases only the file's own filler. Closing or flushing the file would also
    rewrite its folder, so it stays open until a computer is plugged in.
    """

    is_atomic = appends = False
    size = LARGEST_COPY

    def __init__(self) -> None:
        self._file: BinaryIO | None = None
        self._is_refused = False

    def is_writable(self) -> bool:
        """Tell whether the board may write here, and give the file up if a computer has come."""
        if not supervisor.runtime.usb_connected:
            return not self._is_refused
        self._is_refused = False
        if self._file:
            file, self._file = self._file, None
            file.close()
        return False

    def read(self, offset: int, length: int) -> bytes:
        with open(_SPARE, "rb") as file:
            file.seek(_ERASE_BLOCK + offset)
            return file.read(length)

    def replace(self, buffer: memoryview, size: int) -> None:
        file = self._file = self._file or self._open()
        file.seek(_ERASE_BLOCK)
        # Whole sectors go straight to the flash's cache, which `sync` then writes out.
        for start in range(0, size, _DISK_SECTOR):
            file.write(buffer[start : start + _DISK_SECTOR])
        os.sync()

    def append(self, offset: int, data: memoryview) -> bool:
        """Return False, as every write to the drive erases."""
        return False

    def _open(self) -> "BinaryIO":
        """Open the file for writing, and leave the drive as writable for a computer as it was."""
        import storage

        self._is_refused = True
        with open(_SPARE, "rb") as whole:
            if whole.seek(0, 2) != _SPARE_SIZE:
                raise OSError("the spare file has the wrong size")
        was_locked = storage.getmount("/").readonly
        if was_locked:
            storage.remount("/", readonly=False)
        try:
            file = open(_SPARE, "r+b")
        finally:
            if was_locked:
                storage.remount("/", readonly=True)
        self._is_refused = False
        return file


def open_places() -> "list[Page | Spare]":
    """Return the places, `nvm` first. A write to one of them cannot harm another."""
    nvm = getattr(microcontroller, "nvm", None)
    if nvm is None:
        return [Spare()]
    if sys.platform.startswith("nRF") and len(nvm) >= 2 * _ERASE_BLOCK:
        return [Page(nvm, 0, appends=False), Page(nvm, _ERASE_BLOCK, appends=False)]
    return [Page(nvm, 0, appends=sys.platform.startswith("RP2")), Spare()]
