"""Pages of small print, as one grid of letters each."""

from displayio import TileGrid
from terminalio import FONT

from .scene import Scene
from .text import LETTER_HEIGHT, LETTER_WIDTH, WHITE, glyph, ink


def add_lines(scene: Scene, lines: list[str], left: int, top: int, colour: int = WHITE) -> None:
    grid = TileGrid(
        FONT.bitmap,
        pixel_shader=ink(colour),
        width=max(len(line) for line in lines),
        height=len(lines),
        tile_width=LETTER_WIDTH,
        tile_height=LETTER_HEIGHT,
        default_tile=glyph(" "),
        x=left,
        y=top,
    )
    for row, line in enumerate(lines):
        for column, letter in enumerate(line):
            grid[column, row] = glyph(letter)
    scene.sprites.append(grid)
