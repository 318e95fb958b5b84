"""A number above each of six clowns. Six labels would take ten times the heap of bare digits."""

from displayio import Palette, TileGrid
from terminalio import FONT

from ..scene import Scene

_WHITE = Palette(2)
_WHITE[1] = 0xFFFFFF
_WHITE.make_transparent(0)


def add_score(scene: Scene, score: int, x: int, y: int) -> None:
    digits, number = str(score), scene.add_group()
    for place, digit in enumerate(digits):
        glyph = FONT.get_glyph(ord(digit))
        sprite = TileGrid(
            glyph.bitmap,
            pixel_shader=_WHITE,
            tile_width=glyph.width,
            tile_height=glyph.height,
            default_tile=glyph.tile_index,
            x=x + (2 * place - len(digits)) * glyph.width // 2,
            y=max(y - glyph.height, 0),
        )
        number.append(sprite)
