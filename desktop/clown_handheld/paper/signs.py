"""The pictures that are no part of a clown. A shape's numbers are percent of its square."""

from collections.abc import Callable

from ..art import colours as hue
from ..art import menu, scenery
from ..art.canvas import Canvas, Mask
from .pen import Picture, dots


def _logo(width: int, height: int) -> Canvas:
    letters = menu.logo(width, height)
    c = Canvas(len(letters) * width, height)
    for index, letter in enumerate(letters):
        c.paste(letter, index * width, 0)
    return c


def _filled(side: int, colour: int, shape: Callable[[Canvas], Mask]) -> Canvas:
    c = Canvas(side, side)
    c.paint(shape(c), colour)
    return c


def _star(c: Canvas) -> Mask:
    return c.star(0, 55, 52)


def _tick(c: Canvas) -> Mask:
    return c.line(21, (-34, 54), (-12, 77), (34, 20))


def _cross(c: Canvas) -> Mask:
    return c.line(21, (-29, 21), (29, 79)) | c.line(21, (29, 21), (-29, 79))


def _arrow(c: Canvas) -> Mask:
    return c.box(-46, 35, 5, 65) | c.polygon((0, 10), (46, 50), (0, 90))


def _bolt(c: Canvas) -> Mask:
    return c.polygon((2, 0), (28, 0), (10, 38), (30, 38), (-18, 100), (-5, 57), (-24, 57))


def _bell(side: int) -> Canvas:
    c = Canvas(side, side)
    c.paint(c.disc(0, 10, 9) & ~c.disc(0, 10, 4), hue.RED)
    c.paint(c.disc(0, 89, 10), hue.RED)
    c.paint(c.vase((8, 15), (21, 22), (28, 40), (31, 62), (43, 78)), hue.YELLOW)
    c.paint(c.box(-46, 74, 46, 85, 5), hue.ORANGE)
    return c


def star(colour: int) -> Picture:
    return Picture(_filled, (dots(8), colour, _star))


LOGO = Picture(_logo, (dots(24), dots(30)))
CROWN = Picture(scenery.crown, (dots(20), dots(14)))
TICK = Picture(_filled, (dots(8), hue.GREEN, _tick))
CROSS = Picture(_filled, (dots(8), hue.RED, _cross))
ARROW = Picture(_filled, (dots(8), hue.YELLOW, _arrow))
BELL = Picture(_bell, (dots(18),))
BOLT = Picture(_filled, (dots(20), hue.YELLOW, _bolt))
