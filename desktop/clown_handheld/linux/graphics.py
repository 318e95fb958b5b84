"""What Blinka's displayio lacks: the bytes of a bitmap, and a font that lies in one bitmap."""

import io
from array import array
from importlib import import_module
from typing import Any

import numpy as np

# The stubs describe CircuitPython's modules of these names, and not Blinka's.
bitmaptools, displayio, fontio, terminalio = map(
    import_module, ("bitmaptools", "displayio", "fontio", "terminalio")
)

_PRINTABLE = range(ord(" "), ord("~") + 1)
_WORD = np.dtype(">u4")


class BitmapBytes:
    """A bitmap's pixels as the firmware holds them, for up to four bits a pixel.

    Blinka holds the same rows as numbers of 32 bits, in an attribute that is private.
    """

    def __init__(self, bitmap: Any) -> None:
        self._words = bitmap._data

    def __len__(self) -> int:
        return len(self._words) * _WORD.itemsize

    def __getitem__(self, span: slice) -> bytearray:
        return bytearray(np.array(self._words, _WORD).tobytes()[span])

    def __setitem__(self, span: slice, data: bytes) -> None:
        pixels = self[:]
        pixels[span] = data
        self._words[:] = array(self._words.typecode, np.frombuffer(pixels, _WORD).tolist())


def view_of(buffer: Any) -> Any:
    """Stand in for `memoryview`, which on a board also takes a bitmap."""
    return BitmapBytes(buffer) if isinstance(buffer, displayio.Bitmap) else memoryview(buffer)


class BinaryFile(io.BytesIO):
    """A file that can be read straight into a bitmap, as on a board."""

    def readinto(self, buffer: Any) -> int:
        view = view_of(buffer)
        data = self.read(len(view))
        view[: len(data)] = data
        return len(data)


class Font:
    """Stands in for `terminalio.FONT`, with Blinka's letters side by side in one bitmap."""

    def __init__(self) -> None:
        self._width, self._height = terminalio.FONT.get_bounding_box()
        self.bitmap = displayio.Bitmap(self._width * len(_PRINTABLE), self._height, 2)
        for tile, code in enumerate(_PRINTABLE):
            letter = terminalio.FONT.get_glyph(code).bitmap
            bitmaptools.blit(self.bitmap, letter, tile * self._width, 0)

    def get_bounding_box(self) -> tuple[int, int]:
        return self._width, self._height

    def get_glyph(self, code: int) -> Any:
        if code not in _PRINTABLE:
            return None
        tile, width, height = _PRINTABLE.index(code), self._width, self._height
        return fontio.Glyph(self.bitmap, tile, width, height, dx=0, dy=0, shift_x=width, shift_y=0)
