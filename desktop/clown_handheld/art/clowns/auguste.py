"""Three pips: the classic auguste, with red curls, dungarees and an enormous bow tie."""

from .. import colours as hue
from ..canvas import Canvas, Mask, mirrored, underside
from . import fabrics
from .base import NECK, Clown, ankle, arm, flower, gloves, torso
from .faces import Look


class Auguste(Clown):
    look = Look(hue.PEACH, hue.ORANGE, 1.15, lips=hue.WHITE, eye_patches=hue.WHITE)
    girth = 33
    hat_width = 0.66

    def shoes(self, c: Canvas) -> None:
        socks = c.paint(ankle(c, 0, 60), hue.YELLOW)
        c.paint(socks & fabrics.hoops(c), hue.GREEN)
        shoe = c.box(3, 45, c.edge - 8, 100, 3) | c.oval(c.edge - 14, 62, 14, 46)
        c.pair(shoe, hue.RED)
        c.pair(shoe & c.band(88, 100), hue.WHITE)
        c.pair(c.oval(c.edge - 12, 40, 4, 8), hue.WHITE)

    def trousers(self, c: Canvas) -> None:
        self.dress_legs(c, mirrored(c.polygon((0, 0), (26, 0), (29, 100), (3, 100))))

    def dress_legs(self, c: Canvas, legs: Mask) -> None:
        c.paint(legs, hue.BLUE)
        c.paint(legs & c.band(80, 100), hue.CYAN)
        c.paint(legs & c.box(c.edge * 0.24, 22, c.edge * 0.24 + 10, 60), hue.YELLOW)

    def hips(self, c: Canvas) -> None:
        seat = c.paint(c.vase((31, 0), (33, 30), (30, 70), (24, 100)), hue.BLUE)
        c.paint(seat & c.band(0, 20), hue.CYAN)
        c.pair(c.disc(13, 50, 3.5), hue.YELLOW)

    def dress_belly(self, c: Canvas, belly: Mask) -> None:
        self._shirt(c, belly)
        c.pair(belly & c.box(10, 0, 16, 100), hue.BLUE)
        c.paint(belly & c.box(-16, 50, 16, 100), hue.BLUE)
        c.pair(c.disc(13, 52, 3), hue.YELLOW)

    def chest(self, c: Canvas) -> None:
        c.pair(arm(c, 100, 0), hue.RED)
        self._shirt(c, torso(c))
        c.pair(c.box(10, 0, 16, 100), hue.BLUE)
        gloves(c, 0, 0)

    def collar(self, c: Canvas) -> None:
        c.paint(c.box(-NECK, 0, NECK, 100), hue.WHITE)
        bow = c.pair(
            c.polygon((0, 42), (25, -8), (30, 20), (30, 80), (25, 108), (0, 58)), hue.GREEN
        )
        c.paint(bow & fabrics.spots(c) & ~c.box(-10, 0, 10, 100), hue.WHITE)
        c.paint(c.oval(0, 50, 6, 28), hue.YELLOW)

    def hair(self, c: Canvas, head: float) -> None:
        radius = (50 - head) / 2 + 2
        for x, y in ((head + 2, 66), (50 - radius, 42), (head + 1, 17)):
            curl = c.pair(c.oval(x, y, radius, 17), hue.ORANGE)
            c.paint(underside(curl), hue.RED)

    def fringe(self, c: Canvas, head: float) -> None:
        c.pair(c.oval(head * 0.8, 4, head * 0.4, 14), hue.ORANGE)

    def hat(self, c: Canvas) -> None:
        crown = c.paint(c.box(-30, 0, 30, 150, 24), hue.GREEN)
        c.paint(crown & c.band(58, 80), hue.PURPLE)
        if c.fine:
            brim = c.box(-34, 80, 34, 100) | c.curve(9, (30, 90), (45, 92), (46, 70), 7)
        else:
            brim = c.box(-46, 80, 46, 100) | c.box(42, 66, 50, 90)
        c.pair(brim, hue.GREEN)
        flower(c, -24, 40, 12)

    def _shirt(self, c: Canvas, shape: Mask) -> None:
        c.paint(shape, hue.RED)
        c.paint(shape & fabrics.hoops(c), hue.WHITE)
