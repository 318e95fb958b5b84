"""One pip: a baby in a romper, a nappy and a bib."""

from .. import colours as hue
from ..canvas import Canvas, Mask, mirrored
from . import fabrics
from .base import WAIST, Clown, ankle, arm, buttons, gloves, torso
from .faces import Look


class Baby(Clown):
    look = Look(hue.PEACH, hue.ORANGE, roundness=1.3, mouth="smile")
    reach = 0.8
    girth = 26
    hat_width = 0.42

    def shoes(self, c: Canvas) -> None:
        c.paint(ankle(c, 0, 60), hue.WHITE)
        boot = c.pair(c.box(4, 25, c.edge, 100, 9), hue.PINK)
        c.pair(boot & c.oval(c.edge - 10, 45, 4, 12), hue.WHITE)

    def trousers(self, c: Canvas) -> None:
        self.dress_legs(c, mirrored(c.box(3, -50, 24, 100, 4)))

    def dress_legs(self, c: Canvas, legs: Mask) -> None:
        c.paint(legs, hue.BLUE)
        c.paint(legs & c.band(75, 100), hue.CYAN)

    def hips(self, c: Canvas) -> None:
        c.paint(c.vase((WAIST + 5, 0), (WAIST + 5, 45), (WAIST - 3, 100)), hue.WHITE)
        c.pair(c.box(13, 0, 18, 45), hue.PINK)

    def dress_belly(self, c: Canvas, belly: Mask) -> None:
        c.paint(belly, hue.CYAN)
        c.paint(c.oval(0, 50, 13, 38), hue.YELLOW)
        buttons(c, hue.RED, 3.5)

    def chest(self, c: Canvas) -> None:
        c.pair(arm(c, 55, 20), hue.CYAN)
        c.paint(torso(c), hue.CYAN)
        c.paint(torso(c) & fabrics.hoops(c), hue.BLUE)
        gloves(c, 20, 20)

    def collar(self, c: Canvas) -> None:
        c.paint(c.vase((22, 0), (20, 50), (12, 100)), hue.YELLOW)
        c.paint(c.box(-3, 50, 3, 80), hue.ORANGE)

    def hair(self, c: Canvas, head: float) -> None:
        c.pair(c.oval((head + 50) / 2 - 3, 28, (50 - head) / 2 + 5, 21), hue.ORANGE)
        c.pair(c.oval(head + 1, 62, 7, 13), hue.PEACH)

    def fringe(self, c: Canvas, head: float) -> None:
        c.paint(c.polygon((-14, 0), (12, 0), (8, 12), (-2, 20), (-2, 10)), hue.ORANGE)

    def hat(self, c: Canvas) -> None:
        cap = c.paint(c.box(-42, 26, 42, 200, 36), hue.CYAN)
        c.paint(cap & fabrics.stripes(c), hue.BLUE)
        c.paint(c.box(-50, 76, 50, 100, 6), hue.PINK)
        c.paint(c.oval(0, 15, 13, 22), hue.PINK)
