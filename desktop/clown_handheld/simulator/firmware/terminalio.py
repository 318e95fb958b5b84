"""The font of en_US firmware: 6 by 12 pixels, and printable ASCII only."""

from collections import namedtuple

from .chip import world
from .displayio import Bitmap

_FIRST, _COUNT, _WIDTH, _HEIGHT = 32, 95, 6, 12
_Glyph = namedtuple("_Glyph", "bitmap tile_index width height dx dy shift_x shift_y")


class _Font:
    def __init__(self) -> None:
        self.bitmap = Bitmap(_COUNT * _WIDTH, _HEIGHT, 2)
        if world.canvas:
            world.canvas.load_font(self.bitmap.twin)

    def get_bounding_box(self) -> tuple[int, int]:
        return _WIDTH, _HEIGHT

    def get_glyph(self, codepoint: int) -> _Glyph | None:
        if not 0 <= codepoint - _FIRST < _COUNT:
            return None
        return _Glyph(self.bitmap, codepoint - _FIRST, _WIDTH, _HEIGHT, 0, 0, _WIDTH, 0)


FONT = _Font()
