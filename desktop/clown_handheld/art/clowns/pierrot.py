"""Four pips: a whiteface in silk, with pompoms, a ruff and a sugar-loaf hat."""

from .. import colours as hue
from ..canvas import Canvas, Mask, mirrored, underside
from . import fabrics
from .base import Clown, ankle, arm, buttons, gloves, ruff, torso
from .faces import Look


class Pierrot(Clown):
    look = Look(hue.WHITE, hue.BLUE, 1.08, mouth="smile", mouth_colour=hue.RED, brows=hue.BLUE)
    girth = 25
    hat_width = 0.56

    def shoes(self, c: Canvas) -> None:
        c.paint(ankle(c, 0, 70), hue.WHITE)
        c.pair(c.polygon((4, 50), (20, 55), (c.edge, 80), (c.edge, 100), (4, 100)), hue.BLUE)
        c.pair(c.disc(c.edge - 11, 52, 7), hue.PINK)

    def trousers(self, c: Canvas) -> None:
        leg = c.polygon((0, 0), (24, 0), (31, 35), (29, 60), (18, 82), (7, 82), (2, 55))
        self.dress_legs(c, mirrored(leg | c.box(3, 80, 24, 100, 2)))

    def dress_legs(self, c: Canvas, legs: Mask) -> None:
        c.paint(legs, hue.WHITE)
        c.paint(legs & fabrics.spots(c), hue.BLUE)
        c.paint(legs & c.band(80, 100), hue.PINK)

    def hips(self, c: Canvas) -> None:
        c.paint(c.box(-23, 50, 23, 100), hue.SILVER)
        smock = c.paint(c.vase((21, 0), (34, 70), (32, 88)), hue.WHITE)
        c.paint(smock & c.band(62, 90), hue.BLUE)
        c.paint(c.disc(0, 30, 5), hue.PINK)

    def dress_belly(self, c: Canvas, belly: Mask) -> None:
        c.paint(belly, hue.WHITE)
        c.paint(belly & ~c.box(-self.girth + 7, 0, self.girth - 7, 100), hue.CYAN)
        buttons(c, hue.BLUE, 5)

    def chest(self, c: Canvas) -> None:
        c.pair(arm(c, 25, 100, 10, 15), hue.CYAN)
        c.paint(torso(c), hue.WHITE)
        buttons(c, hue.PINK, 5)
        gloves(c, 100, 100)

    def collar(self, c: Canvas) -> None:
        ruff(c, 45, 100, 35, hue.BLUE, hue.CYAN)
        ruff(c, 0, 55, 27, hue.PINK, hue.WHITE)

    def hair(self, c: Canvas, head: float) -> None:
        bob = c.vase((head * 0.8, 0), (head + 8, 20), (head + 10, 55), (52, 68), (48, 82))
        c.paint(bob, hue.BLUE)
        c.paint(underside(bob), hue.CYAN)

    def fringe(self, c: Canvas, head: float) -> None:
        c.paint(c.band(0, 8) | mirrored(c.oval(head * 0.62, 0, head * 0.5, 15)), hue.BLUE)

    def hat(self, c: Canvas) -> None:
        c.paint(c.vase((5, 12), (38, 90)), hue.WHITE)
        c.paint(c.box(-50, 84, 50, 100, 4), hue.CYAN)
        c.paint(c.oval(0, 14, 14, 16), hue.PINK)
        c.paint(c.disc(0, 62, 8), hue.BLUE)
