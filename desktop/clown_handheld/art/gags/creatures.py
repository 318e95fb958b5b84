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
    c.pair(c.line(6, (7, 14), (14, wing_tip), taper_to=3), colour)
    c.pair(c.line(1.6, (3, 20), (4, 24), (6, 24)), hue.ORANGE)
    c.paint(c.oval(0, 13, 10, 9) | c.line(2, (0, 5), (2, 1)) | c.line(2, (0, 5), (-2, 1)), colour)
    eyes(c, 4, 10)
    c.paint(c.vase((4, 13), (0, 21 if sings else 18)), hue.ORANGE)
    if sings:
        c.paint(c.oval(0, 16, 2, 1.6), hue.WINE)


@prop(32, 25)
def bird(c: Canvas) -> None:
    _bird(c, hue.YELLOW, 19, sings=False)


@prop(32, 25)
def bird_flapping(c: Canvas) -> None:
    _bird(c, hue.YELLOW, 4, sings=True)


@prop(24, 34)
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


@prop(32, 22)
def frog(c: Canvas) -> None:
    c.pair(c.oval(12, 17, 4, 5) | c.box(5, 20, 16, 22), hue.GREEN)
    _frog(c, 0)


@prop(32, 32)
def frog_leaping(c: Canvas) -> None:
    c.pair(
        c.line(4, (6, 18), (12, 24), (8, 30), (14, 30)) | c.line(3, (10, 14), (15, 8)), hue.GREEN
    )
    _frog(c, 0)


@prop(40, 30)
def frog_croaking(c: Canvas) -> None:
    c.pair(c.oval(14, 25, 4, 5) | c.box(5, 28, 19, 30), hue.GREEN)
    _frog(c, 0)
    c.paint(c.oval(0, 20, 17, 9), hue.YELLOW)
    c.paint(c.oval(0, 13, 7, 3.5), hue.WINE)


@prop(34, 44)
def monkey(c: Canvas) -> None:
    """It hangs by its tail, and reaches down with both hands."""
    c.paint(c.curve(3, (0, 14), (10, 4), (2, 0)) | c.oval(0, 14, 7, 7), hue.BROWN)
    c.pair(c.curve(3.5, (6, 15), (19, 24), (12, 41)), hue.BROWN)
    c.pair(c.disc(12, 41, 3) | c.disc(10, 25, 3.5), hue.PEACH)
    c.paint(c.oval(0, 26, 9.5, 10), hue.BROWN)
    c.paint(mirrored(c.disc(3.5, 24, 4)) | c.oval(0, 30.5, 7, 5), hue.PEACH)
    c.pair(c.oval(3.5, 24, 1.4, 2), hue.INK)
    c.paint(c.oval(0, 29, 5, 5) & c.band(30, 40), hue.WINE)
    c.paint(c.box(-3, 30, 3, 31), hue.WHITE)


def _elephant(c: Canvas, trunk_tip: tuple[float, float], eye_size: float) -> None:
    c.paint(c.oval(6, 22, 19, 14) | c.box(-7, 26, 2, 40, 2) | c.box(12, 26, 21, 40, 2), hue.SILVER)
    c.paint(c.line(1.6, (23, 18), (26, 28)), hue.SILVER)
    c.paint(c.box(3, 8, 17, 21, 3), hue.RED)
    c.paint(c.box(3, 19, 17, 21), hue.YELLOW)
    c.paint(c.disc(-10, 15, 11) | c.curve(7, (-16, 18), (-27, 24), trunk_tip, 4.5), hue.SILVER)
    c.paint(c.oval(-1, 15, 7, 11), hue.SLATE)
    c.paint(c.oval(-1, 15, 4, 8), hue.PINK)
    c.paint(
        c.line(2, (-13, 23), (-18, 27)) | c.box(-6, 38, 1, 40) | c.box(13, 38, 20, 40), hue.WHITE
    )
    eye(c, -13, 12, eye_size)


@prop(54, 40)
def elephant(c: Canvas) -> None:
    _elephant(c, (-23, 35), 3)


@prop(54, 40)
def elephant_trumpeting(c: Canvas) -> None:
    _elephant(c, (-24, 3), 4.5)


def _butterfly(c: Canvas, reach: float) -> None:
    c.pair(c.oval(reach / 2 + 1, 7, reach / 2, 6), hue.PURPLE)
    c.pair(c.oval(reach * 0.4 + 1, 15, reach * 0.4, 4.5), hue.BLUE)
    c.pair(c.disc(reach * 0.6 + 1, 7, reach / 5), hue.YELLOW)
    c.paint(c.oval(0, 11, 1.5, 7) | mirrored(c.line(1, (0, 5), (3, 0))), hue.INK)


@prop(24, 20)
def butterfly(c: Canvas) -> None:
    _butterfly(c, 11)


@prop(14, 20)
def butterfly_folded(c: Canvas) -> None:
    _butterfly(c, 6)


@prop(26, 28)
def teddy(c: Canvas) -> None:
    c.pair(c.disc(7, 4, 4) | c.line(5, (4, 18), (11, 15)) | c.disc(7, 25, 3.5), hue.BROWN)
    c.paint(c.oval(0, 10, 9, 8) | c.oval(0, 21, 7, 7), hue.BROWN)
    c.paint(c.oval(0, 13, 4, 3) | mirrored(c.disc(7, 4, 1.6) | c.disc(7, 25, 1.6)), hue.PEACH)
    c.paint(mirrored(c.disc(4, 8, 1.3)) | c.oval(0, 12, 1.5, 1), hue.INK)
    c.pair(c.disc(2.5, 20, 2.8) | c.polygon((0, 20), (5, 21), (0, 27)), hue.RED)


def _dinosaur(c: Canvas, gape: float) -> None:
    for x, y in ((10, 3), (18, 8), (21, 17), (21, 27), (21, 37)):
        c.paint(c.star(x, y + 1, 5, rays=4), hue.ORANGE)
    c.paint(c.box(3, 10, 20, 46, 6) | c.box(-22, 6, 16, 19, 6) | c.disc(4, 8, 7), hue.GREEN)
    c.paint(c.polygon((-19, 19), (6, 19), (6, 22), (-17, 20 + gape)), hue.WINE)
    c.paint(c.line(6, (-16, 23 + gape), (6, 24)), hue.GREEN)
    for x in (-17, -11, -5):
        c.paint(c.polygon((x - 2.5, 19), (x + 2.5, 19), (x, 24)), hue.WHITE)
    c.paint(c.oval(7, 39, 4, 8), hue.YELLOW)
    c.paint(c.disc(-17, 10, 1.2), hue.INK)
    eye(c, 3, 8, 4)


@prop(50, 46)
def dinosaur(c: Canvas) -> None:
    _dinosaur(c, 0)


@prop(50, 46)
def dinosaur_gaping(c: Canvas) -> None:
    _dinosaur(c, 14)


def _ghost(c: Canvas) -> None:
    c.paint(c.box(-11, 0, 11, 40, 11) & c.band(0, 26), hue.WHITE)
    c.pair(c.disc(7.5, 27, 3.6) | c.disc(0, 27, 3.6), hue.WHITE)
    c.pair(c.oval(4.5, 10, 2, 3), hue.INK)


@prop(24, 31)
def ghost(c: Canvas) -> None:
    _ghost(c)
    c.paint(c.curve(1.6, (-4, 16), (0, 20), (4, 16)), hue.INK)


@prop(38, 31)
def ghost_booing(c: Canvas) -> None:
    c.pair(c.line(6, (9, 17), (16, 7)), hue.WHITE)
    _ghost(c)
    c.paint(c.oval(0, 19, 5, 4.5), hue.INK)
    c.paint(c.oval(0, 23, 3, 4), hue.PINK)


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
