"""The six seats' animals, and what shows an animal or a robot in its seat."""

from collections.abc import Callable
from enum import IntEnum

from . import colours as hue
from .canvas import Canvas, Point, even, polar, shrunk, underside
from .robots import robot
from .small_animals import SMALL_WIDTH, small_face


class Kind(IntEnum):
    CHILD = 0
    EAGER_ROBOT = 1
    CLEVER_ROBOT = 2


_EYES = ("KK KK KK", ".KK. KWKK KKKK KKKK .KK.", ".KKK. KWWKK KWWKK KKKKK KKKKK .KKK.")

# Each of these draws all but the eyes, and returns where the right eye belongs.


def _lion(c: Canvas, fur: int, shade: int) -> Point:
    for angle in range(0, 181, 36):
        c.pair(c.disc(*polar(0, 52, 33, angle), 14), shade)
    c.pair(c.disc(23, 26, 9), fur)
    c.pair(c.disc(23, 27, 4), hue.ORANGE)
    c.paint(c.oval(0, 55, 31, 30), fur)
    c.paint(c.oval(0, 76, 7, 7), hue.RED)
    c.pair(c.oval(8, 67, 10, 8), hue.WHITE)
    c.paint(c.vase((8, 56), (7, 60), (0, 67)), hue.INK)
    return 14, 47


def _elephant(c: Canvas, fur: int, shade: int) -> Point:
    c.pair(c.oval(31, 44, 17, 29), shade)
    c.pair(c.oval(33, 45, 9, 18), hue.PINK)
    c.paint(c.oval(0, 45, 27, 29), fur)
    c.pair(c.curve(7, (14, 64), (17, 76), (24, 76), 4), hue.WHITE)
    c.paint(c.line(18, (0, 58), (0, 78), (5, 88), (15, 90), (22, 86), taper_to=9), fur)
    c.paint(c.box(-5, 62, 5, 63) | c.box(-5, 71, 5, 72), shade)
    return 13, 44


def _duck(c: Canvas, fur: int, shade: int) -> Point:
    c.paint(c.curve(9, (0, 26), (-2, 10), (-12, 9), 5), fur)
    c.paint(c.curve(9, (2, 26), (6, 12), (14, 13), 5), fur)
    skull = c.paint(c.oval(0, 52, 33, 33) | c.oval(0, 66, 38, 25), fur)
    c.paint(underside(skull, 2), shade)
    c.paint(c.oval(0, 74, 16, 10), hue.ORANGE)
    c.paint(c.oval(0, 72, 12, 6), hue.RED)
    c.paint(c.oval(0, 65, 24, 6) | c.oval(0, 61, 11, 7), hue.ORANGE)
    return 16, 46


def _frog(c: Canvas, fur: int, shade: int) -> Point:
    skull = c.pair(c.oval(0, 62, 46, 28) | c.disc(23, 31, 18), fur)
    c.paint(underside(skull, 2), shade)
    c.pair(c.disc(23, 31, 12), hue.WHITE)
    mouth = c.paint(c.oval(0, 60, 27, 20) & c.band(62, 100), hue.INK)
    c.paint(mouth & c.oval(0, 79, 14, 9), hue.RED)
    c.pair(c.disc(35, 59, 5), hue.PINK)
    c.pair(c.disc(5, 52, 1.5), hue.INK)
    return 22, 32


def _rabbit(c: Canvas, fur: int, shade: int) -> Point:
    c.pair(c.oval(18, 28, 12, 25), fur)
    c.pair(c.oval(18, 28, 5, 17), hue.PINK)
    skull = c.paint(c.oval(0, 66, 30, 26) | c.oval(0, 75, 36, 20), fur)
    c.paint(underside(skull, 2), shade)
    c.pair(c.disc(25, 76, 5), hue.PINK)
    c.paint(c.vase((6, 68), (5, 72), (0, 76)), hue.RED)
    c.pair(c.curve(2, (0, 76), (5, 87), (12, 79)), hue.INK)
    return 14, 62


def _penguin(c: Canvas, fur: int, shade: int) -> Point:
    body = c.pair(c.oval(0, 54, 36, 41) | c.line(13, (30, 66), (41, 82), taper_to=8), fur)
    c.paint(underside(body, 2), shade)
    c.pair(c.oval(13, 48, 15, 19) | c.oval(0, 71, 27, 22), hue.WHITE)
    c.pair(c.disc(21, 63, 4.5), hue.PINK)
    c.paint(c.vase((5, 56), (12, 61), (0, 75)), hue.ORANGE)
    return 13, 48


ANIMALS: tuple[Callable[[Canvas, int, int], Point], ...] = (
    _lion,
    _elephant,
    _duck,
    _frog,
    _rabbit,
    _penguin,
)


def face(seat: int, kind: Kind, side: int) -> Canvas:
    """Draw a player's head, with a dark outline to part it from the seat's colour behind."""
    colours = hue.SEATS[seat]
    if kind != Kind.CHILD:
        return robot(colours, side, is_clever=kind == Kind.CLEVER_ROBOT)
    if side < SMALL_WIDTH + 6:
        return small_face(seat, colours.fur, colours.fur_shade)
    c = Canvas(side, side)
    x, y = ANIMALS[seat](c, colours.fur, colours.fur_shade)
    eye = Canvas.from_grid(_EYES[(side >= 30) + (side >= 44)])
    c.place(eye, x, y)
    c.place(eye, -x, y)
    c.outline(hue.INK)
    return c


def portrait(seat: int, kind: Kind, side: int) -> Canvas:
    c = Canvas(side, side)
    # Robots also differ from children by their square plate.
    plate = c.disc(0, 50, 50) if kind == Kind.CHILD else c.box(-50, 0, 50, 100, 10)
    c.paint(plate, hue.SEATS[seat].colour)
    c.paint(underside(plate, 3), hue.SEATS[seat].shade)
    c.paint(plate & ~shrunk(plate), hue.INK)
    if kind != Kind.CHILD:
        c.pair(c.disc(41, 9, 3) | c.disc(41, 87, 3), hue.SEATS[seat].shade)
    c.place(face(seat, kind, even(side * 0.9)), 0, 48)
    return c


def token(seat: int, kind: Kind, width: int, height: int) -> Canvas:
    c = Canvas.in_pixels(width, height)
    c.paint(c.box(-c.edge, 0, c.edge, height, 2), hue.SEATS[seat].colour)
    c.place(face(seat, kind, even(min(width, height))), 0, height / 2)
    return c


def podium(seat: int, kind: Kind, width: int, height: int) -> Canvas:
    colours = hue.SEATS[seat]
    c = Canvas.in_pixels(width, height)
    c.paint(c.box(1 - c.edge, 0, c.edge - 1, height), colours.colour)
    if width > SMALL_WIDTH + 6:
        c.pair(c.box(c.edge - 3, 0, c.edge - 1, height), colours.shade)
    c.paint(c.band(0, height // 8) | c.band(height - height // 8, height), colours.colour)
    c.paint(c.ink & ~shrunk(c.ink), hue.INK)
    c.place(face(seat, kind, even(height - 2)), 0, height / 2)
    return c
