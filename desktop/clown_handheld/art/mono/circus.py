"""The circus in one bit. It has no trampoline, as the screen has no room to jump."""

from ..canvas import Canvas
from . import props
from .grids import backed, grid

_NOTE = """
    ...##.
    ...###
    ...#.#
    ...#..
    .###..
    ####..
    .##...
"""
_BALL = """
    .####.
    #.####
    ######
    ######
    ######
    .####.
"""
_KEY = """
    ########
    ########
"""
_WATER = """
    ..##..
    ..##..
    .####.
    #.####
    ######
    .####.
"""

ICONS = {
    "juggling": """
        ....####....
        ...######...
        ...######...
        ....####....
        ............
        ............
        .###....###.
        #####..#####
        #####..#####
        .###....###.
    """,
    "dance": """
        ...#########
        ...#########
        ...#.......#
        ...#.......#
        ...#.......#
        ...#.......#
        .###.....###
        ####....####
        ####....####
        .##......##.
    """,
    "pies": props.PIE,
}


def _drawn(*texts: str) -> list[Canvas]:
    return [backed(grid(text)) for text in texts]


def draw_families() -> dict[str, list[Canvas]]:
    egg, chick, butterfly = props.EGGS[0], props.BIRDS[0], props.BUTTERFLIES[0]
    silly = (egg, props.HEART, props.PIE, chick, props.TULIP, butterfly, props.GHOST)
    elephant = backed(grid(props.ELEPHANT)).flipped()
    return {
        "limelight": [grid("########| " + "#.......| " * 14 + "########|")],
        "pet": _drawn(egg, butterfly, props.TULIP, props.GHOST, props.HEART, chick),
        "juggling": [*_drawn(props.BANG, *[_BALL] * 5, *silly), elephant],
        "dance": [*_drawn(_KEY, _NOTE), elephant, *_drawn(chick, props.GHOST, butterfly)],
        "pies": [elephant, *_drawn(_WATER, props.PIE, props.SPLAT)],
    }
