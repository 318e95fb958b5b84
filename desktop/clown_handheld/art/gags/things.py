"""The props that are not alive."""

from .. import colours as hue
from ..canvas import Canvas, Mask, mirrored, polar, underside
from ..clowns import CAST, hat
from .creatures import eyes
from .script import Costume, Prop, prop


def _smile(c: Canvas, y: float, apart: float) -> None:
    c.pair(c.oval(apart, y, 1.3, 2), hue.INK)
    c.paint(c.oval(0, y + 3, apart + 1, apart + 1) & c.band(y + 4, y + 20), hue.WINE)


def _heart(c: Canvas, x: float, y: float, r: float) -> Mask:
    lobes = c.disc(x - r / 2, y, r * 0.56) | c.disc(x + r / 2, y, r * 0.56)
    return lobes | c.polygon((x - r, y + r * 0.2), (x + r, y + r * 0.2), (x, y + r * 1.3))


def _puff(c: Canvas, width: float, height: float) -> Mask:
    lumps = ((0, 0.36, 0.36), (0.28, 0.56, 0.3), (0.12, 0.72, 0.28))
    shape = ~c.everywhere
    for x, y, radius in lumps:
        shape |= c.oval(x * width, y * height, radius * width * 0.72, radius * height)
    return mirrored(shape)


@prop(14, 13)
def heart(c: Canvas) -> None:
    c.pair(_heart(c, 0, 4, 6.8), hue.RED)


@prop(12, 12)
def star(c: Canvas) -> None:
    c.pair(c.star(0, 6.5, 7), hue.YELLOW)


@prop(30, 30)
def bang(c: Canvas) -> None:
    c.paint(c.star(0, 15, 16, rays=9), hue.ORANGE)
    c.paint(c.star(0, 15, 10, rays=9), hue.YELLOW)


@prop(20, 38)
def rocket(c: Canvas) -> None:
    c.paint(c.vase((4, 26), (5, 30), (0, 39)), hue.ORANGE)
    c.paint(c.vase((3, 26), (0, 34)), hue.YELLOW)
    c.pair(c.polygon((4, 15), (10, 23), (10, 29), (4, 25)), hue.RED)
    hull = c.paint(c.vase((0, 0), (5, 6), (6.5, 14), (5, 26)), hue.WHITE)
    c.paint(hull & c.band(0, 8), hue.RED)
    c.paint(c.disc(0, 14, 3), hue.BLUE)


def _firework(side: int, gap: float) -> Prop:
    def draw(c: Canvas) -> None:
        r = side / 2
        for ray in range(12):
            ends = (polar(0, r, reach, 30 * ray) for reach in (r * gap, r - 2))
            c.paint(
                c.line(1.5, *ends, taper_to=3.5),
                (hue.YELLOW, hue.PINK, hue.CYAN, hue.GREEN)[ray % 4],
            )

    return Prop(side, side, draw)


spark, firework = _firework(22, 0.2), _firework(46, 0.5)


@prop(22, 20)
def box(c: Canvas) -> None:
    c.paint(c.box(-10, 2, 10, 20), hue.PURPLE)
    c.paint(c.box(-12, 0, 12, 4), hue.PINK)
    c.pair(c.star(0, 12.5, 6.5), hue.YELLOW)


@prop(28, 44)
def jack(c: Canvas) -> None:
    c.paint(c.line(2, *((5 - 10 * (turn % 2), 26 + 3 * turn) for turn in range(7))), hue.SILVER)
    c.pair(c.disc(10, 14, 4), hue.ORANGE)
    c.paint(c.oval(0, 17, 10, 9.5), hue.PEACH)
    c.paint(c.vase((0, 0), (8, 10)), hue.GREEN)
    eyes(c, 4, 14)
    c.paint(c.oval(0, 20, 6, 5) & c.band(21, 30), hue.WINE)
    c.paint(c.oval(0, 25, 2.5, 3), hue.PINK)
    c.paint(c.disc(0, 18.5, 2.4), hue.RED)


@prop(22, 40)
def balloon(c: Canvas) -> None:
    c.paint(c.curve(1.2, (0, 26), (4, 33), (0, 40)), hue.WHITE)
    c.paint(c.oval(0, 12, 11, 12) | c.vase((0, 22), (3, 27)), hue.RED)
    c.paint(c.oval(-5, 7, 2, 3), hue.WHITE)


def _egg(c: Canvas) -> None:
    shell = c.paint(c.oval(0, 15, 10, 9) | c.oval(0, 12, 8.5, 12), hue.WHITE)
    c.paint(underside(shell, 2), hue.SILVER)


@prop(20, 24)
def egg(c: Canvas) -> None:
    _egg(c)


@prop(20, 24)
def egg_cracked(c: Canvas) -> None:
    _egg(c)
    c.paint(c.line(1.8, *((x, 10 + x % 8) for x in range(-12, 13, 4))), hue.INK)


@prop(22, 10)
def shell(c: Canvas) -> None:
    teeth = c.polygon(*((x, x % 8) for x in range(-12, 13, 4)), (12, 10), (-12, 10))
    c.paint(teeth & c.oval(0, 1, 11, 9), hue.WHITE)


@prop(38, 22)
def cloud(c: Canvas) -> None:
    c.paint(_puff(c, 38, 22), hue.SILVER)


@prop(30, 14)
def rain(c: Canvas) -> None:
    for x, y in ((-12, 3), (-6, 9), (0, 3), (6, 9), (12, 3)):
        c.paint(c.line(1, (x, y - 3), (x, y + 2), taper_to=4), hue.CYAN)


@prop(30, 30)
def sun(c: Canvas) -> None:
    c.paint(c.star(0, 15, 16, inner=0.62, rays=10), hue.ORANGE)
    c.paint(c.disc(0, 15, 10), hue.YELLOW)
    _smile(c, 12, 4)


@prop(46, 23)
def rainbow(c: Canvas) -> None:
    for band, colour in enumerate(
        (hue.RED, hue.ORANGE, hue.YELLOW, hue.GREEN, hue.BLUE, hue.CLEAR)
    ):
        c.paint(c.disc(0, 23, 23 - 2.6 * band), colour)


@prop(36, 26)
def parachute(c: Canvas) -> None:
    c.pair(c.line(1.2, (17, 13), (10, 26)) | c.line(1.2, (6, 13), (4, 26)), hue.WHITE)
    canopy = c.paint(c.oval(0, 14, 18, 14) & c.band(0, 14), hue.RED)
    c.paint(canopy & c.oval(0, 14, 11, 14) & ~c.oval(0, 14, 4, 14), hue.WHITE)


@prop(46, 40)
def huge_hat(c: Canvas) -> None:
    crown = c.paint(c.vase((19, 0), (17, 35)), hue.BLUE)
    c.paint(crown & c.band(26, 35), hue.RED)
    c.paint(c.box(-23, 34, 23, 40, 3), hue.BLUE)
    c.paint(c.box(-15, 3, -13, 20), hue.CYAN)


@prop(22, 12)
def goggling(c: Canvas) -> None:
    eyes(c, 5.5, 6, 5.4)


@prop(22, 22)
def flower(c: Canvas) -> None:
    for petal in range(6):
        c.paint(c.disc(*polar(0, 11, 7, 60 * petal), 4), hue.PINK)
    c.paint(c.disc(0, 11, 4.5), hue.YELLOW)


@prop(22, 36)
def tulip(c: Canvas) -> None:
    c.paint(c.box(-1, 16, 1, 36) | mirrored(c.curve(2, (0, 34), (3, 27), (8, 25), 4)), hue.GREEN)
    for petal in range(6):
        c.paint(c.disc(*polar(0, 11, 7, 60 * petal), 4), hue.PINK)
    c.paint(c.disc(0, 11, 6), hue.YELLOW)
    _smile(c, 9, 2.5)


def _jet(length: int) -> Prop:
    def draw(c: Canvas) -> None:
        x = length / 2
        c.paint(c.curve(2, (-x, 20), (0, -2), (x - 5, 12), 7), hue.BLUE)
        c.paint(c.curve(1, (-x, 20), (0, -2), (x - 5, 11), 3.5), hue.CYAN)
        for y in (3, 19):
            c.paint(c.disc(x - 3, y, 2), hue.CYAN)

    return Prop(length, 22, draw)


spurt, jet = _jet(20), _jet(38)


@prop(8, 11)
def drop(c: Canvas) -> None:
    c.paint(c.disc(0, 7, 4) | c.vase((0, 0), (3.5, 6)), hue.CYAN)


@prop(30, 16)
def underpants(c: Canvas) -> None:
    c.pair(c.polygon((0, 0), (14, 0), (15, 16), (2, 16), (0, 10)), hue.WHITE)
    c.pair(_heart(c, 7, 7, 4.4), hue.RED)
    c.paint(c.box(-14, 0, 14, 2), hue.RED)


@prop(18, 26)
def bare_legs(c: Canvas) -> None:
    c.pair(c.box(4, 0, 7, 26) | c.disc(5.5, 18, 2.6), hue.PEACH)


def _toot(width: int, height: int) -> Prop:
    """Draw a puff that tapers to where it came from, with a smell rising."""

    def draw(c: Canvas) -> None:
        x, y = width / 2, height / 10
        c.paint(c.polygon((-x, 7 * y), (0, 5 * y), (0, 9.4 * y)), hue.GREEN)
        for across, down in ((0, 6), (0.2, 8.2), (0.65, 7.8), (0.5, 5.6)):
            puff = c.paint(c.disc(across * x, down * y, 1.9 * y), hue.GREEN)
            c.paint(underside(puff), hue.YELLOW)
        for across in (-0.2 * x, 0.25 * x, 0.7 * x):
            wave = ((across + y * (step % 2) - y / 2, step * y) for step in range(4))
            c.paint(c.line(1.5, *wave), hue.YELLOW)

    return Prop(width, height, draw)


small_toot, toot = _toot(20, 16), _toot(38, 34)


@prop(28, 18)
def pie(c: Canvas) -> None:
    c.paint(c.oval(0, 11, 13, 5) | c.oval(0, 8, 8, 4), hue.WHITE)
    c.paint(c.vase((14, 11), (10, 18)), hue.BROWN)
    c.pair(c.box(3, 13, 4, 17) | c.box(8, 13, 9, 16), hue.ORANGE)
    c.paint(c.disc(0, 3, 3), hue.RED)


@prop(36, 34)
def splat(c: Canvas) -> None:
    c.paint(c.disc(0, 16, 13), hue.WHITE)
    for angle in range(10, 360, 50):
        c.paint(c.line(3, (0, 16), polar(0, 16, 15, angle), taper_to=6), hue.WHITE)
    c.paint(c.line(4, (-5, 24), (-5, 32)) | c.line(3, (6, 24), (6, 30)), hue.WHITE)


@prop(18, 10)
def licking(c: Canvas) -> None:
    c.paint(c.oval(0, 1, 8, 7) & c.band(2, 10), hue.WINE)
    c.paint(c.oval(4.5, 5, 4, 4), hue.PINK)


def _ball(side: int, colour: int) -> Prop:
    def draw(c: Canvas) -> None:
        c.paint(c.disc(0, side / 2, side / 2), colour)
        c.paint(c.disc(-side / 5, side / 3.4, side / 9), hue.WHITE)

    return Prop(side, side, draw)


@prop(30, 28)
def three_balls(c: Canvas) -> None:
    for x, y, colour in ((0, 7, hue.RED), (-8, 21, hue.CYAN), (8, 21, hue.YELLOW)):
        c.paint(c.disc(x, y, 6.5), colour)
        c.paint(c.disc(x - 2, y - 2, 1.5), hue.WHITE)


@prop(34, 22)
def jesters_hat(c: Canvas) -> None:
    c.paste(hat(CAST[Costume.JESTER], c.width, c.height), 0, 0)


balls = [_ball(10, colour) for colour in (hue.RED, hue.CYAN, hue.YELLOW, hue.GREEN)]
bubbles = [_ball(side, hue.PINK) for side in (8, 16, 26)]
noses = [_ball(side, hue.RED) for side in (12, 22)]


@prop(30, 22)
def gum(c: Canvas) -> None:
    c.paint(c.star(0, 12, 14, inner=0.6, rays=8), hue.PINK)
    eyes(c, 5, 5, 4)


@prop(22, 18)
def glove(c: Canvas) -> None:
    """Draw a hand that points at the clown."""
    c.paint(c.line(4.5, (-9, 6), (2, 6)) | c.box(-3, 4, 7, 17, 4), hue.WHITE)
    c.paint(c.line(3.5, (3, 6), (1, 1.5)), hue.WHITE)
    c.paint(c.box(-3, 9, 1, 10) | c.box(-3, 13, 1, 14), hue.SLATE)
    c.paint(c.box(7, 3, 11, 17), hue.BLUE)


@prop(20, 28)
def medal(c: Canvas) -> None:
    c.paint(c.line(4, (-7, 1), (0, 12)), hue.BLUE)
    c.paint(c.line(4, (7, 1), (0, 12)), hue.RED)
    c.paint(c.disc(0, 19, 9), hue.ORANGE)
    c.paint(c.disc(0, 19, 7.5), hue.YELLOW)
    c.pair(c.star(0, 19.5, 6), hue.ORANGE)


@prop(16, 13)
def gasp(c: Canvas) -> None:
    """Draw an open mouth without painted lips, as it must suit every skin (see Look)."""
    c.paint(c.oval(0, 6.5, 8, 6.5), hue.WINE)
    c.paint(c.oval(0, 10, 4, 2.5), hue.PINK)


@prop(30, 44)
def ray(c: Canvas) -> None:
    for y in range(2, 44, 8):
        c.paint(c.curve(2, (-8 - y / 7, y), (0, y + 4), (8 + y / 7, y)), hue.YELLOW)


def _seesaw(tilt: int) -> Prop:
    def draw(c: Canvas) -> None:
        c.paint(c.vase((0, 9), (7, 20)), hue.RED)
        c.paint(c.line(3.5, (-25, 9 + tilt), (25, 9 - tilt)), hue.GREEN)

    return Prop(54, 20, draw)


seesaw, seesaw_tilted = _seesaw(0), _seesaw(7)
