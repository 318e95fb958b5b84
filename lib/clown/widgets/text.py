"""A caption or a score, as one grid of letters. A `Label` would be too slow for a child's menu."""

from displayio import Palette, TileGrid
from terminalio import FONT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from clown.graphics.scene import Scene

WHITE, GOLD = 0xFFFFFF, 0xFFD860
LETTER_WIDTH, LETTER_HEIGHT = FONT.get_bounding_box()[:2]


class Text:
    """One line of at most `longest` letters, placed like a sprite by its middle and its foot."""

    def __init__(
        self,
        scene: "Scene",
        x: int,
        y: int,
        colour: int = 0,
        *,
        longest: int = 2,
        scale: int = 0,
        paper: int = 0,
        font: "Any" = FONT,
    ) -> None:
        scale = scale or scene.text_scale
        palette = Palette(2)
        palette[0], palette[1] = paper, colour or scene.pack.number("ink")
        if not paper:
            palette.make_transparent(0)
        self._font = font
        # A tile is half a letter, so that a text of any length can be centred. Tile 0 is blank.
        self._grid = TileGrid(
            font.bitmap,
            pixel_shader=palette,
            width=2 * longest,
            tile_width=LETTER_WIDTH // 2,
            tile_height=LETTER_HEIGHT,
            x=-longest * LETTER_WIDTH // 2,
        )
        scene.add_group(x, max(y - LETTER_HEIGHT * scale, 0), scale).append(self._grid)

    def show(self, text: str) -> None:
        """Change the text. Only the letters that differ are drawn again."""
        grid = self._grid
        tiles = bytearray(grid.width)
        text = text[: grid.width // 2]
        place = grid.width // 2 - len(text)
        for letter in text:
            left_half = 2 * self._font.get_glyph(ord(letter)).tile_index
            tiles[place], tiles[place + 1] = left_half, left_half + 1
            place += 2
        for place, tile in enumerate(tiles):
            if grid[place] != tile:
                grid[place] = tile
