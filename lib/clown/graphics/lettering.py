"""Pages of small print for the grown-ups. Only they need Adafruit's text library."""

from displayio import TileGrid
from terminalio import FONT

from .scene import Scene
from .text import LETTER_HEIGHT, LETTER_WIDTH, WHITE, glyph, ink

try:
    from adafruit_display_text import wrap_text_to_lines
    from adafruit_display_text.label import Label

    Label(FONT)  # an old one fails only here
except MemoryError:
    raise
except Exception as error:
    print(repr(error))
    raise ImportError("adafruit_display_text")


def pages(scene: Scene, text: str) -> list[list[str]]:
    lines = wrap_text_to_lines(text, (scene.stage - 4) // LETTER_WIDTH)
    rows = scene.floor // LETTER_HEIGHT - 1
    return [lines[first : first + rows] for first in range(0, len(lines), rows)]


def add_lines(scene: Scene, lines: list[str], left: int, top: int) -> None:
    grid = TileGrid(
        FONT.bitmap,
        pixel_shader=ink(WHITE),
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


def add_label(scene: Scene, text: str, x: int, y: int) -> Label:
    label = Label(FONT, text=text, anchor_point=(0.5, 1), anchored_position=(x, y))
    scene.sprites.append(label)
    return label
