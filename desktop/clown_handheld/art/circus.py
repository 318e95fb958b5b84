"""The circus: its icons, and each act's props in the order that the act indexes them."""

from functools import partial

from . import colours as hue
from .canvas import Canvas, mirrored, underside
from .gags import creatures, things
from .gags.script import Prop, prop
from .metrics import Metrics

_BALLS = (hue.RED, hue.BLUE, hue.GREEN, hue.PURPLE, hue.ORANGE)


def _ball(colour: int, c: Canvas) -> None:
    c.paint(c.disc(0, 9, 9), colour)
    c.pair(c.star(0, 9.5, 6), hue.WHITE)


@prop(84, 24)
def _trampoline(c: Canvas) -> None:
    c.pair(c.line(3.5, (33, 10), (37, 24)) | c.line(3, (16, 14), (17, 24)), hue.SLATE)
    c.paint(c.oval(0, 8, 42, 8), hue.RED)
    c.pair(c.oval(0, 8, 42, 8) & (c.box(8, 0, 16, 16) | c.box(27, 0, 34, 16)), hue.YELLOW)
    c.paint(c.oval(0, 7.5, 34, 5), hue.BLUE)


@prop(48, 10)
def _sag(c: Canvas) -> None:
    c.paint(c.oval(0, 0, 24, 10), hue.BLUE)


@prop(20, 12)
def _key(c: Canvas) -> None:
    bar = c.paint(c.box(-10, 0, 10, 12, 2), hue.RED)
    c.paint(bar & c.box(-7, 2, 7, 4), hue.WHITE)


@prop(16, 20)
def _note(c: Canvas) -> None:
    stem = c.box(0, 0, 3, 16) | c.curve(3.5, (2, 1.5), (8, 4), (6, 9))
    c.paint(c.oval(-2.5, 16, 5.5, 4) | stem, hue.RED)


@prop(40, 40)
def _splat(c: Canvas) -> None:
    """Draw cream that has burst and runs down, with the pie's dish still stuck to it."""
    shape = c.oval(0, 15, 15, 11) | c.disc(-8, 8, 6) | c.disc(12, 18, 6) | c.disc(-14, 18, 5)
    for x, bottom in ((-11, 29), (-3, 37), (8, 32)):
        shape |= c.line(3.5, (x, 20), (x, bottom), taper_to=5.5)
    shape |= c.disc(-17, 4, 2.5) | c.disc(17, 29, 2.5)
    c.paint(shape, hue.WHITE)
    c.paint(underside(shape, 2), hue.SILVER)
    c.paint(c.polygon((-2, 4), (5, 0), (19, 8), (19, 16)), hue.BROWN)
    c.paint(c.line(2.5, (-2, 5), (18, 16)), hue.ORANGE)


@prop(24, 22)
def _water(c: Canvas) -> None:
    """Draw soap bubbles, as a drop on a face would pass for a tear."""
    for x, y, radius in ((-4, 14, 7.5), (6.5, 7, 5), (8, 18, 3.5), (-4, 3, 2.5)):
        c.paint(c.disc(x, y, radius), hue.BLUE)
        c.paint(c.disc(x, y, radius - 1.2), hue.CYAN)
        c.paint(c.disc(x - radius / 3, y - radius / 3, radius / 3), hue.WHITE)


def _juggling_icon(c: Canvas) -> None:
    for x, y, colour in ((-29, 72, hue.BLUE), (0, 23, hue.RED), (29, 72, hue.GREEN)):
        c.paint(c.disc(x, y, 22), colour)
        c.paint(c.disc(x - 6, y - 7, 6), hue.WHITE)


def _trampoline_icon(c: Canvas) -> None:
    c.pair(c.line(9, (34, 78), (39, 98)), hue.SLATE)
    c.paint(c.oval(0, 72, 50, 16), hue.RED)
    c.paint(c.oval(0, 71, 37, 9), hue.BLUE)
    c.paint(mirrored(c.polygon((0, 0), (26, 28), (9, 28), (9, 48), (0, 48))), hue.YELLOW)


def _dance_icon(c: Canvas) -> None:
    heads = c.oval(-28, 82, 20, 16) | c.oval(26, 72, 20, 16)
    stems = c.box(-19, 16, -8, 82) | c.box(35, 6, 46, 72)
    c.paint(heads | stems | c.polygon((-19, 12), (46, 0), (46, 22), (-19, 34)), hue.PURPLE)


def _pie_icon(c: Canvas) -> None:
    c.paint(c.oval(0, 58, 47, 18) | c.oval(0, 44, 30, 16), hue.WHITE)
    c.paint(c.vase((50, 62), (36, 92)), hue.BROWN)
    c.pair(c.box(8, 68, 14, 88) | c.box(26, 68, 32, 84), hue.ORANGE)
    c.paint(c.disc(0, 22, 12), hue.RED)


ICONS = {
    "juggling": _juggling_icon,
    "trampoline": _trampoline_icon,
    "dance": _dance_icon,
    "pies": _pie_icon,
}


def _limelight(m: Metrics) -> Canvas:
    """Draw the plate behind the chosen act. Where icons stand in pairs, it is no larger."""
    is_alone = m.screen[1] > 200
    c = Canvas(m.tile if is_alone else m.icon, m.icon + (6 if is_alone else 4))
    c.paint(c.box(-50, 0, 50, 100, 16), hue.RED)
    c.paint(c.box(-44, 8, 44, 92, 12), hue.WHITE)
    return c


def draw_families(m: Metrics) -> dict[str, list[Canvas]]:
    """Draw each act's props. One that a gag has too is stored only once."""
    scale = m.dice_step / 3

    def drawn(*props: Prop) -> list[Canvas]:
        return [each.drawn(scale) for each in props]

    c, t = creatures, things
    return {
        "limelight": [_limelight(m)],
        "pet": drawn(c.teddy, c.butterfly, c.bird, c.penguin, c.frog, c.rabbit),
        "juggling": [
            *drawn(t.bang, *(Prop(18, 18, partial(_ball, colour)) for colour in _BALLS)),
            *drawn(t.egg, t.flower, t.pie, c.penguin, t.box, c.frog, c.teddy),
            c.elephant.drawn(scale * 0.7),
        ],
        "trampoline": drawn(
            _trampoline,
            _sag,
            *(c.butterfly, c.bird, t.balloon, t.cloud, t.rainbow, t.sun, t.rocket, c.saucer),
        ),
        "dance": drawn(_key, _note, c.monkey, c.dinosaur, c.penguin, c.frog),
        "pies": drawn(c.elephant, _water, t.pie, _splat),
    }
