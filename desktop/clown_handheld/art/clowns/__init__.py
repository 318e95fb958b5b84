"""The six clowns, cut into the cards of both games."""

from statistics import mode

import numpy as np

from .. import colours as hue
from ..canvas import Canvas, even, grown, mirrored, polar, shifted, shrunk
from . import fine
from .auguste import Auguste
from .baby import Baby
from .base import Clown, ruff
from .dancer import Dancer
from .faces import paint_features
from .giant import Giant
from .jester import Jester
from .pierrot import Pierrot

CAST = (Baby(), Dancer(), Auguste(), Pierrot(), Jester(), Giant())
CARD_COSTUMES = 5  # the first of the cast
FACE, HAT = 6, 7  # among the dice game's parts
SIZE_PARTS = ("shoes", "legs", "body", "arms", "head", "hat")
# A narrow column shows less to each side instead of a thinner clown.
WIDE_SPAN, NARROW_SPAN = 100, 78


def head(clown: Clown, width: int, height: int, ruffed: bool = False) -> Canvas:
    """Draw a head. Its face stays round, so spare height goes to the wig and to any ruff."""
    across = min(even(height * clown.look.roundness), even(width * 0.76))
    across = max(across, min(10, width - 2))
    face = Canvas(width, min(height, round(across * 1.1)))
    spare = height - face.height
    frill = round(spare * 0.4) if ruffed and spare > 4 else 0
    half = 50 * across / width

    # Curls overshoot the sides to fill the last pixel, which paper would show as a cut.
    wig = Canvas(width, height - frill, span=108 if face.fine else 100)
    skull = wig.edge * across / width
    clown.hair(wig, skull)
    wig.paint(wig.box(-skull, 0, skull, 60, skull * 0.35), clown.look.hair)
    # Squarer than an oval, to make room for the smile.
    skin = face.paint(face.box(-half, 0, half, 100, half * 0.84), clown.look.skin)
    clown.fringe(face, half)
    face.paint(~skin, hue.CLEAR)
    (fine.paint_features if face.fine else paint_features)(face, clown.look, across)

    c = Canvas(width, height)
    if frill:
        ruff(c, 100 - 100 * (frill + 1) / height, 100, half, hue.CYAN, hue.BLUE)
    c.paste(wig, 0, 0)
    c.paste(face, 0, spare - frill)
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


def size_width(size: int, column: int) -> int:
    """Return the one width of all parts of a size, by which a child sees what fits."""
    smallest = even(column * 0.56)
    return even(smallest + (column - smallest) * (size - 1) / 4)


def size_part(part: int, size: int, costume: int, column: int, height: int, span: float) -> Canvas:
    clown, width = CAST[costume], size_width(size, column)
    name = SIZE_PARTS[part]
    if name == "head":
        return head(clown, width, height, ruffed=True)
    if name == "hat":
        return hat(clown, width, height)
    c = Canvas(width, height, span if name in ("shoes", "arms") else 66)
    if name == "shoes":
        clown.shoes(c)
    elif name == "legs":
        leg = c.polygon((0, 0), (22, 0), (29, 30), (35, 78), (30, 100), (4, 100), (5, 60), (0, 28))
        clown.dress_legs(c, mirrored(leg))
    elif name == "body":
        clown.dress_belly(c, c.oval(0, 54, c.edge, 60))
    else:
        clown.chest(c)
    return c


def outline_of(picture: Canvas) -> Canvas:
    """Trace the edge of a part, to show what is missing."""
    c = Canvas(picture.width, picture.height)
    c.paint(picture.ink & ~shrunk(picture.ink), hue.DUSK)
    return c


def outline_of_head(width: int, height: int) -> Canvas:
    """Draw a round, smiling face in a curly wig. Tracing a real head would give a skull."""
    c = Canvas.in_pixels(width, height)
    radius = min(width * 0.38, height * 0.44)
    middle, curl = height - radius, max(width / 7, 2)
    face = c.disc(0, middle, radius)
    wig = c.oval(0, middle, c.edge - curl, middle - curl) & c.band(0, middle)
    for degrees in range(0, 91, 30 if width > 16 else 45):
        x, y = polar(0, 0, 1, degrees)
        wig |= mirrored(c.disc(x * (c.edge - curl), middle + y * (middle - curl), curl))
    c.paint(wig & ~shrunk(wig) & ~face | face & ~shrunk(face), hue.DUSK)
    c.pair(c.disc(radius * 0.4, middle - radius * 0.3, radius * 0.11), hue.DUSK)
    chin = middle + radius * 0.62
    smile = (0, chin), (radius * 0.4, chin), (radius * 0.56, middle + radius * 0.25)
    c.pair(c.curve(1, *smile), hue.DUSK)
    c.paint(c.disc(0, middle + radius * 0.08, radius * 0.22), hue.RED)
    return c


def eyelids(face: Canvas) -> Canvas:
    """Draw closed eyes to lay over a face that has no outline yet: its top INK is its eyes."""
    ink = face.pixels == hue.INK
    rows = np.flatnonzero(ink.any(axis=1))
    rows = rows[rows - rows[0] == np.arange(len(rows))]
    ink[rows[-1] + 1 :] = False
    left, right = (shifted(ink, side, 0) | shifted(ink, 2 * side, 0) for side in (1, -1))
    eyes = ink | left & right  # with their glints
    c = Canvas(face.width, face.height)
    c.paint(eyes, int(mode(face.pixels[grown(eyes) & ~eyes])))
    c.pixels[rows[len(rows) * 2 // 3], eyes.any(axis=0)] = hue.INK
    lids = c.cropped(slice(rows[0], rows[-1] + 1), slice(None)).trimmed()
    lids.top = int(rows[0])
    return lids
