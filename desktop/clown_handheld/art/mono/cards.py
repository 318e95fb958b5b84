"""Dice and playing cards."""

from ..canvas import Canvas, shrunk
from ..cards import PIPS
from ..colours import CLEAR, WHITE
from .clowns import COLUMN
from .grids import backed, grid, opaque
from .scenery import STARS

_TUMBLING = (
    """
    ...###......
    ...######...
    ..#########.
    ..#..#######
    .##..#######
    .####..####.
    .####..####.
    #######..##.
    #######..#..
    .#########..
    ...######...
    ......###...
    """,
    """
    .....##.....
    ....####....
    ...##..##...
    ..###..###..
    .##########.
    ##..####..##
    ##..####..##
    .##########.
    ..###..###..
    ...##..##...
    ....####....
    .....##.....
    """,
    """
    ......###...
    ...######...
    .#########..
    #######..#..
    #######..##.
    .##########.
    .##########.
    .##..#######
    ..#..#######
    ..#########.
    ...######...
    ...###......
    """,
)
_CUBE = """
    ...########.
    ..###..###.#
    .########.##
    ..........##
    #########.##
    #..######..#
    #..######.##
    #########.##
    #########.##
    ######..#.#.
    ######..#...
    #########...
"""
_PILES = (
    """
    ...##################...
    ...#................#...
    ..#..#.....##.....#..#..
    ..#.....########.....#..
    .#........####........#.
    .#..#....##..##....#..#.
    #......................#
    ########################
    .######################.
    """,
    """
    ...#.#.#.#.##.#.#.#.#...
    ........................
    ..#..................#..
    ........................
    .#....................#.
    ........................
    #......................#
    .######################.
    .#.#.#.#.#.##.#.#.#.#.#.
    """,
)


def _face(pips: int, width: int, height: int) -> Canvas:
    c = Canvas.in_pixels(width, height)
    c.paint(c.box(-c.edge, 0, c.edge, height, 2), WHITE)
    for x, y in PIPS[pips]:
        c.paint(c.box(3 * x - 1, height / 2 + 3 * y - 1, 3 * x + 1, height / 2 + 3 * y + 1), CLEAR)
    return c


def dice() -> list[Canvas]:
    faces = [_face(pips, 12, 12) for pips in PIPS]
    return [backed(face) for face in faces + [grid(die) for die in (*_TUMBLING, _CUBE)]]


def thumbs(width: int, height: int) -> list[Canvas]:
    """Draw the rack's cards as pips alone, since there is no room for a picture too."""
    return [opaque(_face(pips, width, height), width, height) for pips in PIPS] * 8


def blank(width: int, height: int) -> Canvas:
    """Draw an empty card. A narrow one has open sides, to leave room for the largest part."""
    c = Canvas.in_pixels(width, height)
    shape = c.box(-c.edge, 0, c.edge, height, 2)
    c.paint(shape & ~shrunk(shape), WHITE)
    if width <= COLUMN:
        c.paint(c.band(3, height - 3), CLEAR)
    return opaque(c, width, height)


def face_down(width: int, height: int) -> Canvas:
    c = Canvas.in_pixels(width, height)
    c.paint(c.box(-c.edge, 0, c.edge, height, 2), WHITE)
    c.paint(c.place(grid(STARS[0]), 0, height / 2), CLEAR)
    return opaque(c, width, height)


def size_marks() -> list[Canvas]:
    """Draw a dot for each step of size, flat enough to lie on a card's edge."""
    rows = ["." + "##." * size + "." * (size % 2 == 0) for size in range(1, 6)]
    return [opaque(grid(f"{row} {row}"), len(row), 3) for row in rows]


def piles() -> list[Canvas]:
    """Draw both piles. The lowest row is repeated for the cards beneath."""
    return [backed(grid(pile), 24, 9) for pile in _PILES]
