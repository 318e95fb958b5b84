"""The plaques on the fence and the curtain, in one bit."""

from ..canvas import Canvas
from .grids import backed, grid, lit, opaque

_COG = "...#| .#.#| ..##| ###.| ###.| ..##| .#.#| ...#|"
_TENT = "...#| ..##| .###| ####| .#.#| .##.| .##.| .##.|"
_MOON = """
...####..... .####....... .###.....#.. ####....###. ####.....#.. ####........
#####....... ######....## .##########. .#########.. ...######...
"""
_PLAQUE = 10


def plaques() -> list[Canvas]:
    """Draw the cog and the tent. A chosen one is dark on a lit plate."""
    pictures = []
    for emblem in (_COG, _TENT):
        plain = opaque(grid(emblem), _PLAQUE, _PLAQUE)
        dots = plain.pixels == plain.pixels.max()
        pictures += [plain, opaque(lit(~dots), _PLAQUE, _PLAQUE)]
    return pictures


def curtain() -> Canvas:
    return opaque(grid("##.#...."), 8, 1)


def yawns() -> list[Canvas]:
    return [backed(grid(mouth), 4, 4) for mouth in ("##", "## ##", "## ##")]


def moon() -> Canvas:
    return backed(grid(_MOON), 16, 16)
