"""A number above each of six clowns. Six labels would take ten times the heap of bare digits."""

from displayio import Palette, TileGrid
from terminalio import FONT

from ..scene import Scene

_WHITE = Palette(2)
_WHITE[1] = 0xFFFFFF
_WHITE.make_transparent(0)


def add_score(scene: Scene, score: int, x: int, y: int) -> None:
    digits = str(score)
    width, height = FONT.get_bounding_box()[:2]
    scale = scene.height // 120
    number = scene.add_group(
        x - len(digits) * width * scale // 2, max(y - height * scale, 0), scale
    )
    for place, digit in enumerate(digits):
        number.append(
            TileGrid(
                FONT.bitmap,
                pixel_shader=_WHITE,
                tile_width=width,
                tile_height=height,
                default_tile=FONT.get_glyph(ord(digit)).tile_index,  # type: ignore[attr-defined]
                x=place * width,
            )
        )
