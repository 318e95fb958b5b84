"""Two pips: a round dancer in polka dots and a tutu, with her hair in bunches."""

from .. import colours as hue
from ..canvas import Canvas, Mask, mirrored, underside
from . import fabrics
from .base import Clown, ankle, arm, flower, gloves, ruff, torso
from .faces import Look


class Dancer(Clown):
    look = Look(hue.BROWN, hue.PINK, 1.2, mouth="smile", mouth_colour=hue.INK)
    reach = 0.9
    girth = 30
    hat_width = 0.7

    def shoes(self, c: Canvas) -> None:
        c.paint(ankle(c, 0, 60), hue.WHITE)
        shoe = c.box(4, 45, c.edge - 6, 100, 4) | c.oval(c.edge - 12, 62, 12, 40)
        c.pair(shoe, hue.PURPLE)
        c.pair(c.oval(c.edge - 13, 45, 4, 12), hue.YELLOW)

    def trousers(self, c: Canvas) -> None:
        self.dress_legs(c, mirrored(c.polygon((2, 0), (23, 0), (20, 100), (5, 100))))

    def dress_legs(self, c: Canvas, legs: Mask) -> None:
        c.paint(legs, hue.GREEN)
        c.paint(legs & fabrics.hoops(c), hue.WHITE)

    def hips(self, c: Canvas) -> None:
        hem = c.edge - 3
        tutu = c.paint(c.vase((22, 0), (hem, 55), (hem, 100)), hue.PINK)
        c.paint(underside(tutu, fabrics.stitch(c) // 2 or 1) & fabrics.stripes(c), hue.WHITE)

    def dress_belly(self, c: Canvas, belly: Mask) -> None:
        c.paint(belly, hue.YELLOW)
        c.paint(belly & fabrics.spots(c), hue.RED)

    def chest(self, c: Canvas) -> None:
        c.pair(arm(c, 75, 10, 8, 7), hue.BROWN)
        c.pair(c.oval(22, 40, 8, 36), hue.PINK)
        self.dress_belly(c, torso(c) & c.box(-18, 0, 18, 100))
        gloves(c, 10, 10)

    def collar(self, c: Canvas) -> None:
        ruff(c, 0, 100, 27, hue.CYAN, hue.BLUE)

    def hair(self, c: Canvas, head: float) -> None:
        radius = (50 - head) / 2 + 4
        c.pair(c.oval(50 - radius, 36, radius, 35), hue.PINK)
        c.pair(c.oval(50 - radius * 0.8, 22, radius / 4, 7), hue.WHITE)
        c.pair(c.box(head - 4, 26, head + 3, 52), hue.YELLOW)

    def fringe(self, c: Canvas, head: float) -> None:
        c.pair(c.oval(head * 0.52, 0, head * 0.56, 17), hue.PINK)

    def hat(self, c: Canvas) -> None:
        crown = c.paint(c.box(-27, 0, 27, 130, 14), hue.YELLOW)
        c.paint(crown & c.band(50, 80), hue.RED)
        c.paint(c.box(-50, 78, 50, 100, 3), hue.YELLOW)
        flower(c, 24, 42, 12, hue.CYAN)
