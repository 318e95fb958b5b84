"""Six pips: a lanky giant in a tailcoat and a top hat, on roller skates."""

from .. import colours as hue
from ..canvas import Canvas, Mask, mirrored
from . import fabrics
from .base import NECK, WAIST, Clown, ankle, arm, buttons, flower, gloves, ruff, torso
from .faces import Look


class Giant(Clown):
    look = Look(hue.WHITE, hue.YELLOW, 1.0, mouth_colour=hue.RED, eye_patches=hue.CYAN)
    girth = 21
    hat_width = 0.76

    def shoes(self, c: Canvas) -> None:
        boot = ankle(c, 0, 70) | c.box(5, 42, c.edge - 8, 72) | c.oval(c.edge - 12, 52, 12, 22)
        c.pair(boot, hue.ORANGE)
        c.paint(ankle(c, 14, 50) & fabrics.hoops(c) & ~c.box(-12, 0, 12, 100), hue.WHITE)
        c.pair(c.box(4, 0, 21, 12), hue.YELLOW)
        c.pair(c.box(4, 66, c.edge, 74), hue.WHITE)
        for x in (12, c.edge - 10):
            wheel = c.pair(c.oval(x, 87, min(6.5, 15 * c.y_scale / c.x_scale + 1), 14), hue.CYAN)
            if c.height > 10:
                c.pair(wheel & c.disc(x, 87, 2), hue.BLUE)

    def trousers(self, c: Canvas) -> None:
        self.dress_legs(
            c, mirrored(c.polygon((1, 0), (21, 0), (18, 55), (24, 100), (4, 100), (6, 50)))
        )

    def dress_legs(self, c: Canvas, legs: Mask) -> None:
        c.paint(legs, hue.BLUE)
        c.paint(legs & fabrics.stripes(c), hue.WHITE)

    def hips(self, c: Canvas) -> None:
        self.dress_legs(c, c.box(-WAIST, 0, WAIST, 100))
        c.pair(c.polygon((11, 0), (WAIST, 0), (28, 45), (36, 96), (19, 66)), hue.RED)
        c.paint(c.box(-12, 0, 12, 18), hue.PURPLE)
        c.paint(c.box(-4, 0, 4, 18), hue.YELLOW)

    def dress_belly(self, c: Canvas, belly: Mask) -> None:
        c.paint(belly, hue.RED)
        c.paint(belly & c.vase((10, 0), (12, 60), (16, 100)), hue.YELLOW)
        buttons(c, hue.PURPLE, 3)

    def chest(self, c: Canvas) -> None:
        c.paint(arm(c, 25, 100) | arm(c, 105, 0)[:, ::-1] | torso(c), hue.RED)
        c.paint(c.box(-10, 0, 10, 100), hue.YELLOW)
        c.paint(c.vase((11, 0), (0, 75)), hue.WHITE)
        c.pair(c.box(14, 4, 27, 20, 3), hue.YELLOW)
        if c.width > 24:
            flower(c, 16, 52, 5, hue.CYAN)
        gloves(c, 0, 100)

    def collar(self, c: Canvas) -> None:
        c.paint(c.box(-NECK, 0, NECK, 100), hue.WHITE)
        ruff(c, 68, 100, 31, hue.PURPLE, hue.PINK)
        ruff(c, 40, 68, 24, hue.GREEN, hue.YELLOW)
        ruff(c, 12, 40, 17, hue.ORANGE, hue.YELLOW)

    def hair(self, c: Canvas, head: float) -> None:
        radius = (50 - head) / 2 + 3
        rainbow = (
            (head + 2, 66, hue.BLUE),
            (50 - radius, 49, hue.GREEN),
            (50 - radius, 30, hue.ORANGE),
            (head - 2, 13, hue.YELLOW),
        )
        for x, y, colour in rainbow:
            c.pair(c.oval(x, y, radius, 14), colour)

    def fringe(self, c: Canvas, head: float) -> None:
        c.pair(c.oval(head * 0.62, 3, head * 0.4, 12) | c.oval(0, 3, head * 0.4, 14), hue.YELLOW)

    def hat(self, c: Canvas) -> None:
        crown = c.paint(c.vase((33, 0), (26, 86)), hue.PURPLE)
        c.paint(crown & c.box(-21, 10, -15, 50), hue.PINK)
        c.paint(crown & c.band(60, 84), hue.YELLOW)
        c.paint(c.box(-50, 84, 50, 100, 3), hue.PURPLE)
        c.paint(c.box(-6, 60, 6, 84), hue.RED)
