"""The tent, the spotlight, and what measures and celebrates a clown."""

import numpy as np

from ..canvas import Canvas, shrunk
from ..colours import WHITE
from .grids import backed, centred, grid, opaque

BUNTING = """
    ###.....
    .#......
"""
MARK = "##.."
BAR = """
    ########
    ########
"""
CROWN = """
    #...##...#
    ##.####.##
    ##########
    ##########
"""
BADGE = """
    ##....
    ####..
    ######
    ######
    ####..
    ##....
"""
BELL = """
    .....##.....
    ...######...
    ..########..
    ..#.######..
    ..#.######..
    ..#.######..
    ..########..
    .##########.
    ############
    ............
    ....####....
    .....##.....
"""
STARS = (
    """
    ...##...
    ...##...
    ########
    .######.
    ..####..
    .##..##.
    """,
    """
    ........
    ........
    ...##...
    ...##...
    ........
    ........
    """,
)
CONFETTI = (
    """
    ##
    ##
    """,
    """
    #.
    .#
    """,
    """
    .#
    #.
    """,
)


def beam(width: int, height: int) -> Canvas:
    """Draw a lamp between two lines. Its light thins out lower down, to leave a clown clear."""
    c = Canvas(width, height)
    cone = c.vase((28, 0), (50, 60), (50, 100))
    y, x = np.indices(cone.shape)
    thick = (y < 10) & ((x + y) % 2 == 0)
    thin = (y < 19) & (y % 2 == 0) & ((x + y) % 4 == 0)
    c.paint(cone & (thick | thin), WHITE)
    sides = cone & ~shrunk(cone) & (y < height - 1)
    c.paint(sides | cone & (y < 3), WHITE)
    return c


def stick(height: int) -> Canvas:
    marks = ("####" if row % 6 == 0 else "#..." if row % 2 else "##.." for row in range(height))
    return opaque(grid(" ".join(marks)), 6, height)


def crown() -> Canvas:
    return centred(backed(grid(CROWN)), 14, 7)
