"""The animals among the props. They look towards the clown, which is to their left."""

from .. import colours as hue
from ..canvas import Canvas, mirrored
from .script import prop


def eye(c: Canvas, x: float, y: float, radius: float = 3) -> None:
    c.paint(c.disc(x, y, radius), hue.WHITE)
    c.paint(c.disc(x, y + 0.4, radius * 0.55), hue.INK)


def eyes(c: Canvas, x: float, y: float, radius: float = 3) -> None:
    c.pair(c.disc(x, y, radius), hue.WHITE)
    c.pair(c.disc(x - 0.4, y + 0.4, radius * 0.55), hue.INK)


def _bird(c: Canvas, colour: int, wing_tip: float, sings: bool) -> None:
    c.pair(c.line(6, (7, 14), (13.5, wing_tip), taper_to=3), colour)
    c.pair(c.line(1.6, (3, 20), (4, 24), (6, 24)), hue.ORANGE)
    c.paint(c.oval(0, 13, 10, 9) | c.line(2, (0, 5), (2, 1)) | c.line(2, (0, 5), (-2, 1)), colour)
    eyes(c, 4, 10)
    c.paint(c.vase((4, 13), (0, 21 if sings else 18)), hue.ORANGE)
    if sings:
        c.paint(c.oval(0, 16, 2, 1.6), hue.WINE)


@prop(30, 25)
def bird(c: Canvas) -> None:
    _bird(c, hue.YELLOW, 19, sings=False)


@prop(30, 25)
def bird_flapping(c: Canvas) -> None:
    _bird(c, hue.YELLOW, 4, sings=True)


@prop(22, 34)
def rabbit(c: Canvas) -> None:
    c.pair(c.oval(5.5, 9, 4, 9), hue.WHITE)
    c.pair(c.oval(5.5, 9, 1.6, 6), hue.PINK)
    c.paint(c.oval(0, 24, 11, 9), hue.WHITE)
    c.pair(c.oval(5, 21.5, 1.5, 2), hue.INK)
    c.paint(c.oval(0, 25, 2, 1.5) | mirrored(c.disc(8, 26, 1.6)), hue.PINK)
    c.paint(c.box(-3, 28, 3, 31), hue.WINE)
    c.paint(c.box(-2, 28, 2, 30), hue.WHITE)


def _frog(c: Canvas, top: float) -> None:
    c.paint(c.oval(0, top + 13, 13, 8) | mirrored(c.disc(7, top + 5, 5)), hue.GREEN)
    c.paint(c.oval(0, top + 18, 6, 3), hue.YELLOW)
    eyes(c, 7, top + 5, 3.5)
    c.paint(c.curve(1.8, (-8, top + 11), (0, top + 17), (8, top + 11)), hue.INK)


@prop(30, 22)
def frog(c: Canvas) -> None:
    c.pair(c.oval(11, 17, 4, 5) | c.box(5, 20, 16, 22), hue.GREEN)
    _frog(c, 0)


@prop(30, 32)
def frog_leaping(c: Canvas) -> None:
    c.pair(
        c.line(4, (6, 18), (12, 24), (8, 30), (14, 30)) | c.line(3, (10, 14), (15, 8)), hue.GREEN
    )
    _frog(c, 0)


@prop(38, 30)
def frog_croaking(c: Canvas) -> None:
    c.pair(c.oval(14, 25, 4, 5) | c.box(5, 28, 19, 30), hue.GREEN)
    _frog(c, 0)
    c.paint(c.oval(0, 20, 17, 9), hue.YELLOW)
    c.paint(c.oval(0, 13, 7, 3.5), hue.WINE)


@prop(38, 42)
def monkey(c: Canvas) -> None:
    """Draw a monkey that squats, and grips with hands and feet."""
    c.paint(
        c.curve(2.5, (5, 34), (19, 36), (15, 24)) | c.arc(2.5, (14, 22), 3.5, -90, 150), hue.BROWN
    )
    c.paint(c.oval(0, 29, 7, 9) | mirrored(c.line(3.5, (5, 23), (10, 30), (9, 39))), hue.BROWN)
    c.paint(c.oval(0, 30, 3.5, 5) | mirrored(c.disc(9, 39, 3)), hue.PEACH)
    c.paint(c.oval(0, 11, 11, 10.5) | mirrored(c.disc(13.5, 10, 5)), hue.BROWN)
    c.paint(mirrored(c.disc(4, 9, 4.5) | c.disc(14, 10, 2.5)) | c.oval(0, 16, 8, 5), hue.PEACH)
    c.paint(mirrored(c.oval(4, 9, 1.4, 2) | c.box(1, 13, 2, 14)), hue.INK)
    c.paint(c.oval(0, 15, 5, 4.5) & c.band(16, 30), hue.WINE)


@prop(54, 40)
def elephant(c: Canvas) -> None:
    legs = c.box(-7, 26, 2, 40, 2) | c.box(12, 26, 21, 40, 2)
    c.paint(c.oval(6, 22, 19, 14) | legs | c.line(1.6, (23, 18), (26, 28)), hue.SILVER)
    c.paint(c.box(3, 8, 17, 21, 3), hue.RED)
    c.paint(c.box(3, 19, 17, 21), hue.YELLOW)
    c.paint(c.disc(-10, 15, 11) | c.curve(7, (-16, 18), (-27, 24), (-23, 35), 4.5), hue.SILVER)
    c.paint(c.oval(-1, 15, 7, 11), hue.SLATE)
    c.paint(c.oval(-1, 15, 4, 8), hue.PINK)
    c.paint(c.line(2, (-13, 23), (-18, 27)) | (legs & c.band(38, 40)), hue.WHITE)
    eye(c, -13, 12, 4)


def _butterfly(c: Canvas, reach: float) -> None:
    c.pair(c.line(2, (1, 11), (reach * 0.55, 17), taper_to=reach * 0.55), hue.YELLOW)
    c.pair(c.line(2, (1, 11), (reach * 0.66, 6), taper_to=reach * 0.7), hue.CYAN)
    c.pair(c.disc(reach * 0.66, 6, reach / 7), hue.PURPLE)
    c.paint(c.oval(0, 12, 1.5, 7) | mirrored(c.line(1, (0, 6), (2.5, 0))), hue.WHITE)


@prop(26, 21)
def butterfly(c: Canvas) -> None:
    _butterfly(c, 13)


@prop(14, 21)
def butterfly_folded(c: Canvas) -> None:
    _butterfly(c, 7)


@prop(26, 28)
def teddy(c: Canvas) -> None:
    c.pair(c.disc(7, 4, 4) | c.line(5, (4, 18), (11, 15)) | c.disc(7, 25, 3.5), hue.BROWN)
    c.paint(c.oval(0, 10, 9, 8) | c.oval(0, 21, 7, 7), hue.BROWN)
    c.paint(c.oval(0, 13, 4, 3) | mirrored(c.disc(7, 4, 1.6) | c.disc(7, 25, 1.6)), hue.PEACH)
    c.paint(mirrored(c.disc(4, 8, 1.3)) | c.oval(0, 12, 1.5, 1), hue.INK)
    c.pair(c.disc(2.5, 20, 2.8) | c.polygon((0, 20), (5, 21), (0, 27)), hue.RED)


def _dinosaur(c: Canvas, gape: float) -> None:
    for x, y in ((4, 4), (8, 12), (10, 20), (15, 27), (20, 32)):
        c.paint(c.star(x, y, 4.5, rays=4), hue.ORANGE)
    body = c.line(12, (1, 12), (4, 32), taper_to=19) | c.line(10, (9, 35), (22, 36), taper_to=2)
    c.paint(body | c.box(-23, 4, 5, 16, 5) | c.disc(-2, 6, 6), hue.GREEN)
    c.paint(c.polygon((-20, 16), (-2, 16), (-2, 19), (-19, 17 + gape)), hue.WINE)
    c.paint(c.line(5, (-18, 19.5 + gape), (-1, 20)), hue.GREEN)
    for x in (-19, -14, -9):
        c.paint(c.polygon((x - 2.5, 16), (x + 2.5, 16), (x, 20.5)), hue.WHITE)
    c.paint(c.oval(-1, 32, 3.5, 7), hue.YELLOW)
    legs = c.line(5, (0, 40), (0, 44), (-5, 44)) | c.line(5, (9, 38), (10, 44), (6, 44))
    c.paint(legs | c.line(2.5, (2, 27), (-8, 29)), hue.GREEN)
    c.paint(c.disc(-19, 8, 1.2), hue.INK)
    eye(c, -3, 7, 3.6)


@prop(46, 46)
def dinosaur(c: Canvas) -> None:
    _dinosaur(c, 0)


@prop(46, 46)
def dinosaur_gaping(c: Canvas) -> None:
    _dinosaur(c, 12)


def _ghost(c: Canvas) -> None:
    c.paint(c.box(-11, 0, 11, 40, 11) & c.band(0, 26), hue.WHITE)
    c.pair(c.disc(7.5, 27, 3.6) | c.disc(0, 27, 3.6), hue.WHITE)
    c.pair(c.oval(4.5, 10, 2, 3), hue.INK)


@prop(22, 31)
def ghost(c: Canvas) -> None:
    _ghost(c)
    c.paint(c.curve(1.6, (-4, 16), (0, 20), (4, 16)), hue.INK)


@prop(38, 31)
def ghost_booing(c: Canvas) -> None:
    c.pair(c.line(6, (9, 17), (16, 7)), hue.WHITE)
    _ghost(c)
    c.paint(c.oval(0, 20, 4.5, 5), hue.INK)


@prop(46, 28)
def saucer(c: Canvas) -> None:
    c.paint(c.oval(0, 13, 13, 13), hue.CYAN)
    c.paint(c.oval(0, 12, 8, 6) | mirrored(c.line(1.5, (3, 8), (6, 3))), hue.GREEN)
    eyes(c, 3.5, 11, 2.8)
    c.paint(c.oval(0, 22, 23, 6), hue.SILVER)
    c.paint(c.oval(0, 27, 10, 2), hue.SLATE)
    c.pair(c.disc(15, 22, 2), hue.RED)
    c.pair(c.disc(5, 22, 2), hue.ORANGE)


@prop(20, 26)
def penguin(c: Canvas) -> None:
    c.paint(c.oval(0, 16, 8, 10) | mirrored(c.line(3, (6, 13), (9, 19))), hue.BLUE)
    c.paint(c.oval(0, 20, 5, 5), hue.WHITE)
    eyes(c, 3, 12, 2.2)
    c.paint(c.vase((2.5, 14), (0, 18)) | mirrored(c.box(2, 24, 7, 26)), hue.ORANGE)
    c.pair(c.polygon((0, 0), (3, 4), (7, 0), (6, 8), (0, 8)), hue.YELLOW)
