"""The six clowns, cut into the cards of both games."""

from .. import colours as hue
from ..canvas import Canvas, even, mirrored, shrunk
from .auguste import Auguste
from .baby import Baby
from .base import Clown, barrel
from .dancer import Dancer
from .faces import paint_features
from .giant import Giant
from .jester import Jester
from .pierrot import Pierrot

CAST = (Baby(), Dancer(), Auguste(), Pierrot(), Jester(), Giant())
SIZE_CAST = (CAST[0], CAST[1], CAST[2], CAST[4], CAST[5])
FACE, HAT = 6, 7
# A narrow column shows less to each side instead of a thinner clown.
WIDE_SPAN, NARROW_SPAN = 100, 78


def head(clown: Clown, width: int, height: int) -> Canvas:
    c = Canvas(width, height)
    pixels = min(even(height * clown.look.roundness), even(width * 0.74 + 0.2))
    pixels = max(pixels, min(10, width - 2))
    half = 50 * pixels / width
    clown.hair(c, half)
    # Squarer than an oval, to make room for the smile, and cut off at the top, for a hat to sit on.
    c.paint(c.box(-half, -12, half, 100, half * 0.82), clown.look.skin)
    clown.fringe(c, half)
    paint_features(c, clown.look, pixels)
    return c


def hat(clown: Clown, width: int, height: int) -> Canvas:
    c = Canvas(width, height)
    clown.hat(c)
    return c


def dice_part(part: int, pips: int, column: int, height: int, span: float) -> Canvas:
    clown = CAST[pips - 1]
    scale = column / span
    if part == FACE:
        bushiness = 1.5 if pips == 1 else 1.75
        return head(clown, min(column, even(height * clown.look.roundness * bushiness)), height)
    if part == HAT:
        return hat(clown, min(column, even(100 * scale * clown.hat_width)), height)
    width = min(column, even(100 * scale * clown.reach))
    c = Canvas(width, height, width / scale)
    (clown.shoes, clown.trousers, clown.hips, clown.belly, clown.chest, clown.collar)[part](c)
    return c.trimmed()


def size_part(part: int, size: int, column: int, height: int, span: float) -> Canvas:
    """All parts of one size are equally wide, so that a child can see which fits on which."""
    clown = SIZE_CAST[size - 1]
    smallest = even(column * 0.56)
    width = even(smallest + (column - smallest) * (size - 1) / 4)
    if part == 4:
        return head(clown, width, height)
    if part == 5:
        return hat(clown, width, height)
    c = Canvas(width, height, 66 if part in (1, 2) else span)
    if part == 0:
        clown.shoes(c)
    elif part == 1:
        baggy = (
            (0, 0),
            (19, 0),
            (29, 20),
            (34, 42),
            (34, 58),
            (19, 100),
            (3, 100),
            (9, 62),
            (0, 30),
        )
        clown.dress_legs(c, mirrored(c.polygon(*baggy)))
    elif part == 2:
        clown.dress_belly(c, barrel(c, c.edge + 1, 15))
    else:
        clown.chest(c)
    return c


def outline_of(picture: Canvas) -> Canvas:
    c = Canvas(picture.width, picture.height)
    c.paint(picture.ink & ~shrunk(picture.ink), hue.WHITE)
    return c
