"""What all six clowns share: the joints at which any card meets any other, arms and legs."""

from abc import ABC, abstractmethod

from .. import colours as hue
from ..canvas import Canvas, Mask, even, mirrored
from . import fine
from .faces import Look

# Distances from the centre line, where a wide column is 100 across.
ANKLE_INNER, ANKLE_OUTER = 6, 19
WAIST = 21
NECK = 9

# Raised right hands by the pixels they need, thumb inwards.
GLOVES = {
    2: "WW WW",
    3: ".WW WWW WW.",
    4: "..WW W.WW WWWW .WW.",
    5: "..WW. W.WWW WWWWW .WWWW ..WW.",
    7: "..W.W.. ..W.W.W W.WWWWW WWWWWW. .WWWWW. ..WWW..",
    9: "..WW.WW... ..WW.WW.WW ..WWsWWsWW W.WWWWWWWW WWWWWWWWW. WWWWWWWWW. .WWWWWWW.. ..WWWWW...",
}


class Clown(ABC):
    """Each part fills its canvas from top to bottom; shoes, chest and hat also reach its sides."""

    look: Look
    reach = 1.0  # of the hands and toes, as a share of a wide column
    girth: float  # half the width of the belly
    hat_width: float  # as a share of a wide column

    @abstractmethod
    def shoes(self, c: Canvas) -> None: ...

    @abstractmethod
    def trousers(self, c: Canvas) -> None: ...

    @abstractmethod
    def dress_legs(self, c: Canvas, legs: Mask) -> None:
        """The card game cuts its own legs and body, and has them dressed here."""

    @abstractmethod
    def hips(self, c: Canvas) -> None: ...

    def belly(self, c: Canvas) -> None:
        self.dress_belly(c, barrel(c, self.girth))

    @abstractmethod
    def dress_belly(self, c: Canvas, belly: Mask) -> None: ...

    @abstractmethod
    def chest(self, c: Canvas) -> None: ...

    @abstractmethod
    def collar(self, c: Canvas) -> None: ...

    @abstractmethod
    def hair(self, c: Canvas, head: float) -> None:
        """Paint the hair behind a head of this half width, out to the sides of the canvas."""

    @abstractmethod
    def fringe(self, c: Canvas, head: float) -> None: ...

    @abstractmethod
    def hat(self, c: Canvas) -> None: ...


def barrel(c: Canvas, girth: float, ends: float = WAIST) -> Mask:
    heights = range(0, 101, 10)
    return c.vase(*((ends + (girth - ends) * (1 - (y / 50 - 1) ** 2), y) for y in heights))


def ankle(c: Canvas, top: float, bottom: float) -> Mask:
    return mirrored(c.box(ANKLE_INNER, top, ANKLE_OUTER, bottom))


def torso(c: Canvas) -> Mask:
    return c.vase((14, 0), (WAIST, 22), (WAIST, 100))


def right_half(c: Canvas) -> Mask:
    return c.box(0, 0, c.edge, 100)


def arm(c: Canvas, elbow: float, hand: float, sleeve: float = 11, cuff: float = 9) -> Mask:
    """Return the sleeve on the right, to be finished with gloves at the height `hand`."""
    wrist = c.edge - _glove(c).width * 0.6 / c.x_scale
    limit = 0.6 * c.height / c.x_scale
    wrist_y = _hand_row(c, hand) / c.y_scale + (18 if hand < 50 else -12) * (hand != 50)
    bend = (WAIST + wrist) / 2 + 5
    return c.curve(min(sleeve, limit), (16, 32), (bend, elbow), (wrist, wrist_y), min(cuff, limit))


def gloves(c: Canvas, left: float, right: float) -> None:
    """Paint hands at the two sides of the canvas, at these heights."""
    glove = _glove(c)
    for hand, x in ((left, 0), (right, c.width - glove.width)):
        turned = glove.flipped(sideways=x == 0, upside_down=hand > 50)
        c.paste(turned, x, round(_hand_row(c, hand) - glove.height / 2))


def _glove(c: Canvas) -> Canvas:
    if c.fine:
        return fine.glove(even(min(c.height * 0.6, c.width * 0.19)))
    room = max(2, min(c.height * 0.85, c.width * 0.2))
    return Canvas.from_grid(GLOVES[max(size for size in GLOVES if size <= room)])


def _hand_row(c: Canvas, hand: float) -> float:
    glove = _glove(c).height
    return glove / 2 + (c.height - glove) * hand / 100


def buttons(c: Canvas, colour: int, radius: float, x: float = 0) -> None:
    """Paint as many buttons in a row down the canvas as there is room for."""
    across = max(2, round(2 * radius * c.x_scale))
    count = max(1, min(3, c.height // (across + 2)))
    for i in range(count):
        c.pair(c.disc(x, 100 * (i + 0.5) / count, radius), colour)


def ruff(c: Canvas, top: float, bottom: float, half_width: float, colour: int, fold: int) -> None:
    """Paint a ring of pleats."""
    if c.fine:
        fine.ruff(c, top, bottom, half_width, (colour, fold))
        return
    middle, depth = (top + bottom) / 2, (bottom - top) / 2
    ring = c.paint(c.box(-half_width, top, half_width, bottom, 7), colour)
    for share in (0.24, 0.62):
        x = half_width * share
        c.pair(ring & c.box(x, middle - depth * 0.3, x, bottom), fold)


def flower(c: Canvas, x: float, y: float, radius: float, petals: int = hue.WHITE) -> None:
    if c.fine:
        c.place(fine.flower(even(2.4 * radius * c.x_scale), petals), x, y)
        return
    grid = ".p. pYp .p." if radius * c.x_scale < 2.5 else ".pp. pYYp pYYp .pp."
    if radius * c.x_scale >= 3.5:
        grid = "..ppp.. ..ppp.. ppYYYpp ppYYYpp ppYYYpp ..ppp.. ..ppp.."
    c.place(Canvas.from_grid(grid, {"p": petals}), x, y)
