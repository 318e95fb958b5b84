"""Text as one grid of letters. A label takes a sprite for each, too much for a page or scores."""

from displayio import Palette, TileGrid
from terminalio import FONT

from ..scene import Scene

LETTER_WIDTH, LETTER_HEIGHT = FONT.get_bounding_box()[:2]
_WHITE = Palette(2)
_WHITE[1] = 0xFFFFFF
_WHITE.make_transparent(0)


def add_lines(scene: Scene, lines: list[str], left: int, top: int, scale: int = 1) -> None:
    grid = TileGrid(
        FONT.bitmap,
        pixel_shader=_WHITE,
        width=max(len(line) for line in lines),
        height=len(lines),
        tile_width=LETTER_WIDTH,
        tile_height=LETTER_HEIGHT,
        default_tile=_tile(" "),
    )
    for row, line in enumerate(lines):
        for column, letter in enumerate(line):
            grid[column, row] = _tile(letter)
    scene.add_group(left, top, scale).append(grid)


def add_score(scene: Scene, score: int, x: int, y: int) -> None:
    """Placed like a sprite, by its middle and its foot."""
    digits, scale = str(score), scene.text_scale
    left, top = x - len(digits) * LETTER_WIDTH * scale // 2, y - LETTER_HEIGHT * scale
    add_lines(scene, [digits], left, max(top, 0), scale)


def _tile(letter: str) -> int:
    glyph = FONT.get_glyph(ord(letter)) or FONT.get_glyph(ord("?"))
    return glyph.tile_index  # type: ignore[attr-defined, no-any-return]
