"""For paper: as shapes, the details that a screen takes from text grids."""

from .. import colours as hue
from ..canvas import Canvas, polar
from .faces import Look


def glove(side: int) -> Canvas:
    """Draw a raised right hand, thumb inwards."""
    c = Canvas(side, side)
    hand = c.oval(0, 68, 29, 27) | c.line(22, (-12, 72), (-37, 54))
    for x, y in ((-15, 18), (12, 13), (36, 28)):
        hand |= c.line(22, (x * 0.45, 60), (x, y))
    c.paint(hand, hue.WHITE)
    return c


def flower(side: int, petals: int) -> Canvas:
    c = Canvas(side, side)
    for degrees in range(0, 360, 72):
        c.paint(c.disc(*polar(0, 52, 28, degrees), 20), petals)
    c.paint(c.disc(0, 52, 17), hue.YELLOW)
    return c


def ruff(c: Canvas, top: float, bottom: float, half_width: float, colours: tuple[int, int]) -> None:
    """Paint round pleats in two colours by turns, with the middle one in front."""
    pleat = half_width / 4.2
    for index in (3, 2, 1, 0):
        x, drop = index * (half_width - pleat) / 3, (bottom - top) * 0.012 * index**2
        shape = c.box(x - pleat, top + drop, x + pleat, bottom - drop, pleat * 0.8)
        c.pair(shape, colours[index % 2])


def paint_features(face: Canvas, look: Look, head_width: int) -> None:
    """Paint eyes, nose and mouth on a head that fills the canvas from top to bottom."""
    c = Canvas(head_width, face.height)
    c.pair(c.disc(36, 57, 7.5), look.cheeks)
    _paint_mouth(c, look)
    _paint_eyes(c, look)
    c.paint(c.oval(0, 55, 12, 11), hue.RED)
    c.paint(c.disc(-4, 51, 3), hue.WHITE)
    face.place(c, 0, 50)


def _paint_mouth(c: Canvas, look: Look) -> None:
    half, depth = (23, 27) if look.mouth == "laugh" else (20, 25)
    mouth = c.oval(0, 62, half, depth) & c.band(62, 100) & ~c.oval(0, 56, half * 1.3, 17)
    if look.lips:
        lips = c.oval(0, 64, half + 6, depth + 3) & c.band(69, 100)
        c.paint(lips | c.curve(13, (1 - half, 69), (0, 76), (half - 1, 69)), look.lips)
    c.paint(mouth, look.mouth_colour)
    c.paint(mouth & c.oval(0, 62 + depth, 11, 9), hue.PINK)


def _paint_eyes(c: Canvas, look: Look) -> None:
    if look.eye_patches:
        c.pair(c.oval(19, 38, 10.5, 13.5), look.eye_patches)
    if look.brows:
        c.pair(c.curve(1.5, (13, 27), (20, 22), (27, 28)), look.brows)
    for x in (-19, 19):
        if look.winks and x > 0:
            c.paint(c.curve(3, (x - 7, 44), (x, 33), (x + 7, 44)), hue.INK)
        else:
            c.paint(c.oval(x, 41, 7, 9.5), hue.INK)
            c.paint(c.disc(x - 2, 37.5, 3.2), hue.WHITE)
