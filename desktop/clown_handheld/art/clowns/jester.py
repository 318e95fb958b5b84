"""Five pips: a winking jester in motley, with bells on his cap and his curly toes."""

from .. import colours as hue
from ..canvas import Canvas, Mask, mirrored
from . import fabrics
from .base import NECK, WAIST, Clown, ankle, arm, gloves, right_half, torso
from .faces import Look


class Jester(Clown):
    look = Look(
        hue.BROWN,
        hue.GREEN,
        1.05,
        mouth="smile",
        mouth_colour=hue.INK,
        brows=hue.INK,
        cheeks=hue.ORANGE,
        winks=True,
    )
    girth = 23
    hat_width = 0.9

    def shoes(self, c: Canvas) -> None:
        toe = c.curve(
            min(15, 0.45 * c.height / c.x_scale), (12, 84), (c.edge, 108), (c.edge - 6, 42), 4
        )
        self._motley(c, ankle(c, 0, 100) | mirrored(toe), hue.GREEN, hue.ORANGE)
        c.pair(c.polygon((2, 0), (25, 0), (22, 35), (13, 18), (4, 35)), hue.WHITE)
        c.pair(c.disc(c.edge - 5, 30, 5.5), hue.YELLOW)

    def trousers(self, c: Canvas) -> None:
        leg = c.line(17, (11, 0), (14, 52), (12, 100), taper_to=12)
        self.dress_legs(c, mirrored(leg) | c.box(-12, 0, 12, 22))

    def dress_legs(self, c: Canvas, legs: Mask) -> None:
        self._motley(c, legs, hue.PURPLE, hue.YELLOW)
        c.paint(legs & right_half(c) & fabrics.hoops(c), hue.ORANGE)

    def hips(self, c: Canvas) -> None:
        c.paint(c.box(-WAIST, 0, WAIST, 100), hue.PURPLE)
        puffs = c.pair(c.oval(15, 56, 17, 46), hue.GREEN)
        c.paint(puffs & fabrics.stripes(c), hue.YELLOW)
        c.paint(c.box(-WAIST - 2, 0, WAIST + 2, 20), hue.RED)
        c.paint(c.box(-5, 0, 5, 20), hue.WHITE)

    def dress_belly(self, c: Canvas, belly: Mask) -> None:
        c.paint(belly, hue.PURPLE)
        c.paint(belly & fabrics.diamonds(c), hue.YELLOW)

    def chest(self, c: Canvas) -> None:
        c.paint(arm(c, 85, 0), hue.ORANGE)
        c.paint(arm(c, 10, 100)[:, ::-1], hue.GREEN)
        self._motley(c, torso(c), hue.YELLOW, hue.PURPLE)
        c.paint(c.vase((0, 25), (11, 56), (0, 87)), hue.RED)
        gloves(c, 100, 0)

    def collar(self, c: Canvas) -> None:
        c.paint(c.box(-NECK, 0, NECK, 40), hue.BROWN)
        c.paint(c.box(-15, 50, 15, 100), hue.PURPLE)
        c.pair(c.polygon((0, 18), (14, 12), (28, 35), (34, 78), (8, 62)), hue.GREEN)
        c.paint(c.vase((13, 18), (12, 45), (0, 90)), hue.ORANGE)
        c.pair(c.disc(32, 80, 4.5) | c.disc(0, 84, 4.5), hue.YELLOW)

    def hair(self, c: Canvas, head: float) -> None:
        dip = head + (50 - head) * 0.3
        spikes = ((head, 0), (52, 8), (dip, 25), (56, 38), (dip, 48), (50, 68), (head - 5, 68))
        c.paint(c.vase(*spikes), hue.GREEN)

    def fringe(self, c: Canvas, head: float) -> None:
        tufts = ((0, 0), (head, 0), (head, 22), (head * 0.55, 5), (head * 0.25, 6), (0, 18))
        c.pair(c.polygon(*tufts), hue.GREEN)

    def hat(self, c: Canvas) -> None:
        c.paint(c.vase((3, 10), (16, 85)), hue.RED)
        horn = c.curve(20, (12, 88), (26, 5), (43, 48), 5)
        self._motley(c, mirrored(horn), hue.PURPLE, hue.ORANGE)
        c.paint(c.box(-27, 82, 27, 100), hue.YELLOW)
        c.pair(c.disc(44, 62, 6.5) | c.oval(0, 9, 6, 13), hue.YELLOW)

    def _motley(self, c: Canvas, shape: Mask, left: int, right: int) -> None:
        c.paint(shape, left)
        c.paint(shape & right_half(c), right)
