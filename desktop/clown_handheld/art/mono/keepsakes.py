"""The pictures of the gallery, the dressing room and the album, in one bit."""

from ..canvas import Canvas, shrunk
from ..colours import WHITE
from .grids import backed, chequered, grid, lit

# These stand for nobody's clowns, those dressed up, and those built together.
_STANDS = (
    "...#| ...#| ####| .###| ..##| .##.|",
    "..##| .#..| .#..| .#..| ..##| ...#| .###|",
    "...#| ..##| .###| .###| ####| ....| ...#|",
)
_WEDGE = "#..... ###... #####. ###### #####. ###... #....."
_MOUNT = 22, 17


def draw_families(stickers: list[Canvas]) -> dict[str, list[Canvas]]:
    mount = Canvas.in_pixels(*_MOUNT)
    mount.paint(~shrunk(mount.everywhere), WHITE)
    return {
        "stand": [backed(grid(text), 16, 10) for text in _STANDS],
        "pointer": [backed(grid(_WEDGE))],
        "sticker": stickers,
        "gap": [lit(edge(sticker).ink & chequered(sticker)) for sticker in stickers],
        "mount": [mount],
    }


def edge(picture: Canvas) -> Canvas:
    return lit(picture.ink & ~shrunk(picture.ink))
