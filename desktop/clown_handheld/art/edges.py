"""What stands at the edge of play: the plaques on the fence, and the curtain that ends it."""

from . import colours as hue
from .canvas import Canvas, even, shrunk
from .controls import drawn
from .menu import TILES

PLAQUES = ("parents", "leave")  # Each has a plain picture, and then one for when it is chosen.
PLAQUE_NAMES = {name: 2 * index for index, name in enumerate(PLAQUES)}


def plaques(side: int) -> list[Canvas]:
    """Draw the small ways out of a screen, which stay apart from the children's pictures."""
    return [_plaque(side, name, chosen) for name in PLAQUES for chosen in (False, True)]


def _plaque(side: int, name: str, chosen: bool) -> Canvas:
    c = Canvas.in_pixels(side, side)
    plate = c.paint(c.box(-c.edge, 0, c.edge, side, side / 5), hue.INK)
    c.paint(shrunk(plate), hue.YELLOW if chosen else hue.SILVER)
    emblem = Canvas(side - 2, side - 2)
    TILES[name](emblem)
    c.paste(emblem, 1, 1)
    return c


def curtain(fold: int) -> Canvas:
    """Draw one row of a fold of red velvet. The board repeats it across and down."""
    c = Canvas(fold, 1)
    c.paint(c.everywhere, hue.RED)
    c.paint(c.box(14, 0, 50, 100), hue.WINE)
    c.paint(c.box(40, 0, 50, 100), hue.INK)
    return c


def yawns(face: int) -> list[Canvas]:
    """Draw a mouth that opens wider and wider, for a face of this width."""
    side, mouths = max(even(face * 0.3), 6), []
    for radius in (26, 38, 50):
        c = Canvas(side, side)
        mouth = c.paint(c.oval(0, 50, radius * 0.9, radius), hue.RED)
        inside = c.paint(shrunk(mouth), hue.INK)
        c.paint(inside & c.oval(0, 50 + radius, radius * 0.6, radius * 0.6), hue.PINK)
        mouths.append(c)
    return mouths


def _sleeping_moon(c: Canvas) -> None:
    c.paint(c.disc(-6, 52, 44) & ~c.disc(24, 34, 36), hue.YELLOW)
    c.paint(c.arc(4, (-27, 50), 8, 100, 260), hue.INK)
    c.paint(c.arc(4, (-8, 72), 9, 150, 260), hue.INK)
    c.paint(c.disc(-31, 69, 5), hue.PINK)
    c.paint(c.star(22, 36, 15) | c.star(40, 12, 9), hue.WHITE)


def moon(side: int) -> Canvas:
    return drawn(side, _sleeping_moon)
