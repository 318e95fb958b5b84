"""The pictures and the layout for one screen size. docs/art.md describes the format."""

import struct

from displayio import Bitmap, Palette
from micropython import const

try:
    from zlib import decompress

    _HAS_ZLIB = True
except ImportError:  # The smallest firmware builds leave it out.
    _HAS_ZLIB = False

FOLDER = "/lib/clown/art/"

# Where each field lies in a picture's record.
_WIDTH = const(0)
_HEIGHT = const(1)
_BITS = const(2)
_PALETTE = const(3)
_TOP = const(4)
_OFFSET = const(5)  # Three bytes say where its pixels start in the file.
_DEFLATED_SIZE = const(8)  # Two bytes, which are 0 if the pixels are not compressed.
_RECORD_SIZE = const(10)

_COLOURS = const(16)
_PALETTE_SIZE = const(64)
_RAW_DEFLATE = const(-10)  # This tells zlib that there is no header, and a window of 1 KB.
_FROM_THE_END = const(2)


class Pack:
    """Reads pictures from the drive as they are needed.

    A picture has a name such as "icon.yes", or lies `index` places after one that has.
    """

    def __init__(self, width: int, height: int) -> None:
        self._header = self._open(width, height)
        if self.has("pictures_width"):  # This pack is only a header, and another has the rest.
            self._file.close()
            self._open(self.number("pictures_width"), self.number("pictures_height"))
        self._palettes: list[Palette | None] = [None] * self.number("palettes")
        self._palettes_at = self._file.tell()
        self._records_at = self._palettes_at + _PALETTE_SIZE * len(self._palettes)
        # The last name and record are kept, as the next question is often about the same.
        self._name, self._number_of_name = "", 0
        self._record, self._number_of_record = bytearray(_RECORD_SIZE), -1

    def has(self, name: str) -> bool:
        return f" {name}=".encode() in self._header

    def number(self, name: str) -> int:
        """Look a name up in the header's text, which takes a fifth of a dictionary's heap."""
        key = b" " + name.encode() + b"="
        start = self._header.index(key) + len(key)
        return int(self._header[start : self._header.index(b" ", start)])

    def width(self, name: str, index: int = 0) -> int:
        return self._find(name, index)[_WIDTH]

    def height(self, name: str, index: int = 0) -> int:
        return self._find(name, index)[_HEIGHT]

    def top(self, name: str, index: int) -> int:
        """Return how far down its face a pair of eyelids lies."""
        return self._find(name, index)[_TOP]

    def blank(self, name: str, index: int = 0) -> Bitmap:
        """Return an empty bitmap that would hold a picture."""
        record = self._find(name, index)
        return Bitmap(record[_WIDTH], record[_HEIGHT], 1 << record[_BITS])

    def bitmap(self, name: str, index: int = 0) -> Bitmap:
        bitmap = self.blank(name, index)
        self.paint(bitmap, name, index)
        return bitmap

    def paint(self, bitmap: Bitmap, name: str, index: int = 0) -> None:
        """Put a picture into a bitmap of its size."""
        record = self._find(name, index)
        self._file.seek(record[_OFFSET] | record[_OFFSET + 1] << 8 | record[_OFFSET + 2] << 16)
        deflated_size = record[_DEFLATED_SIZE] | record[_DEFLATED_SIZE + 1] << 8
        if deflated_size:
            self._inflate(deflated_size, memoryview(bitmap))  # type: ignore[arg-type]
        else:
            self._file.readinto(bitmap)  # type: ignore[arg-type]
        bitmap.dirty()

    def palette(self, name: str, index: int = 0) -> Palette:
        """Return a picture's palette, which it shares with others."""
        number = self._find(name, index)[_PALETTE]
        palette = self._palettes[number]
        if palette is None:
            self._file.seek(self._palettes_at + _PALETTE_SIZE * number)
            colours = struct.unpack("<16I", self._file.read(_PALETTE_SIZE))
            unused = colours[1:].count(0)
            palette = self._palettes[number] = Palette(_COLOURS - unused)
            for place in range(len(palette)):
                palette[place] = colours[place]
            if not colours[0]:
                palette.make_transparent(0)
        return palette

    def forget_palettes(self) -> None:
        """Leave in the heap only those that sprites still use."""
        self._palettes = [None] * len(self._palettes)

    def close(self) -> None:
        """Close the file and free the header, so that another pack finds room in the heap."""
        self._file.close()
        self._header = b""

    def read(self, start: int, size: int) -> bytes:
        """Read bytes of the gags. They end the file, so `start` is negative."""
        self._file.seek(start, _FROM_THE_END)
        return self._file.read(size)

    def _open(self, width: int, height: int) -> bytes:
        """Open a pack's file, and return its header."""
        self._file = open(f"{FOLDER}{width}x{height}.pics", "rb")
        return self._file.read(int.from_bytes(self._file.read(2), "little"))

    def _find(self, name: str, index: int) -> bytearray:
        """Return a picture's record. Under the same name as last time, it allocates nothing."""
        if name != self._name:
            self._number_of_name, self._name = self.number(name), name
        number = self._number_of_name + index
        if number != self._number_of_record:
            self._number_of_record = number
            self._file.seek(self._records_at + _RECORD_SIZE * number)
            self._file.readinto(self._record)
        return self._record

    def _inflate(self, deflated_size: int, pixels: memoryview) -> None:
        """Inflate the picture at which the file stands."""
        if _HAS_ZLIB:
            start = self._file.tell()
            try:
                pixels[:] = decompress(self._file.read(deflated_size), _RAW_DEFLATE)
                return
            except MemoryError:  # zlib needs gaps of up to 3 KB, which a full heap may not have.
                self._file.seek(start)
        from .slow_inflate import inflate

        inflate(self._file, pixels)


def prepare_for_a_full_heap() -> None:
    """Load the way of inflating that needs no gap, while there is still room for its code."""
    from . import slow_inflate  # noqa: F401
