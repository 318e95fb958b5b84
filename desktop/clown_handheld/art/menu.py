"""The menu's pictures and the logo."""

from . import colours as hue
from .canvas import Canvas, Point, even, grown, mirrored, polar, shifted, shrunk, underside
from .cards import bare_die, card_back, tumbling_die
from .clowns import CAST, hat, head
from .clowns.base import Clown
from .controls import ICONS, battery, play
from .keepsakes import no_heart
from .scenery import bell

BABY, AUGUSTE, GIANT = CAST[0], CAST[2], CAST[5]


def _lay(c: Canvas, picture: Canvas, x: float, y: float) -> None:
    """Place a picture with a dark edge, to part it from what lies beneath."""
    c.paint(grown(c.place(picture, x, y)) & c.ink, hue.INK)
    c.place(picture, x, y)


def _head(c: Canvas, clown: Clown, width: float, height: float) -> Canvas:
    return head(clown, even(width * c.x_scale), round(height * c.y_scale))


def _hat(c: Canvas, clown: Clown, width: float, height: float) -> Canvas:
    return hat(clown, even(width * c.x_scale), round(height * c.y_scale))


def _dice_game(c: Canvas) -> None:
    c.place(tumbling_die(even(c.width * 0.58), 3, 20), 20, 30)
    _lay(c, bare_die(even(c.width * 0.66), 5), -15, 65)


def _card_game(c: Canvas) -> None:
    width, height = even(c.width * 0.5), round(c.height * 0.7)
    c.place(card_back(width, height), -24, 38)
    front = c.inset(62, 80)
    shape = front.paint(front.box(-50, 0, 50, 100, 12), hue.WHITE)
    front.paint(shrunk(shape), hue.CYAN)
    front.place(_head(front, AUGUSTE, 86, 50).outlined(), 0, 63)
    front.place(_hat(front, AUGUSTE, 70, 26).outlined(), 0, 26)
    _lay(c, front, 18, 58)


def _speed_game(c: Canvas) -> None:
    width, height = even(c.width * 0.46), round(c.height * 0.64)
    c.place(card_back(width, height), -26, 42)
    _lay(c, card_back(width, height), 26, 58)
    bolt = c.polygon((2, 0), (28, 0), (10, 38), (30, 38), (-18, 102), (-5, 57), (-24, 57))
    c.paint(grown(bolt, 2) & c.ink, hue.INK)
    c.paint(bolt, hue.YELLOW)
    c.paint(bolt & ~shifted(bolt, -1, 0), hue.ORANGE)


def _dressing_room(c: Canvas) -> None:
    c.paint(c.box(-5, 80, 5, 96) | c.box(-26, 92, 26, 100, 4), hue.ORANGE)
    c.paint(c.oval(0, 44, 40, 44), hue.ORANGE)
    c.paint(c.oval(0, 44, 31, 35), hue.CYAN)
    for angle in range(0, 181, 36):
        x, y = polar(0, 0, 1, angle)
        c.pair(c.disc(36 * x, 44 + 39 * y, 3), hue.WHITE)
    c.place(_hat(c, GIANT, 48, 32), 0, 34)
    c.pair(c.polygon((0, 64), (17, 54), (17, 74)) | c.disc(0, 64, 4), hue.RED)


def _gallery(c: Canvas) -> None:
    """Draw a portrait in a golden frame, on a nail."""
    c.pair(c.line(3, (0, 4), (26, 22)) | c.disc(0, 4, 4), hue.SILVER)
    frame = c.paint(c.box(-42, 18, 42, 100, 4), hue.YELLOW)
    c.paint(frame & ~shrunk(frame), hue.ORANGE)
    c.paint(c.box(-32, 28, 32, 90), hue.BLUE)
    c.place(head(CAST[2], even(c.width * 0.6), round(c.height * 0.48)), 0, 62)
    for y in (23, 95):
        c.pair(c.disc(38, y, 6), hue.ORANGE)


def _parents(c: Canvas) -> None:
    cog = c.disc(0, 50, 29)
    for angle in range(0, 181, 45):
        cog |= c.polygon(
            *(polar(0, 50, r, angle + a) for r, a in ((25, -19), (41, -10), (41, 10), (25, 19)))
        )
    cog = mirrored(cog) & ~c.disc(0, 50, 12)
    c.paint(shifted(cog, 0, 1), hue.DUSK)
    c.paint(cog, hue.SLATE)


def _home(c: Canvas) -> None:
    walls = c.paint(c.vase((38, 55), (43, 96)), hue.WHITE)
    c.pair(
        walls
        & (
            c.polygon((9, 55), (20, 55), (23, 97), (10, 97))
            | c.polygon((30, 55), (50, 55), (50, 97), (34, 97))
        ),
        hue.RED,
    )
    c.paint(c.vase((2, 64), (7, 82), (17, 96)), hue.INK)
    roof = c.paint(c.vase((2, 18), (20, 38), (48, 54), (48, 58)), hue.RED)
    c.pair(roof & c.polygon((0, 14), (10, 60), (30, 60)), hue.WHITE)
    for x in (0, 19, 38):
        c.pair(c.oval(x, 56, 10, 9) & c.band(56, 70), hue.YELLOW)
    c.paint(c.box(-2, 2, 0, 22), hue.WHITE)
    c.paint(c.polygon((0, 0), (24, 8), (0, 16)), hue.GREEN)


def _robot(c: Canvas) -> None:
    c.paint(c.box(-3, 10, 3, 30) | c.box(-47, 48, 47, 72, 4), hue.SLATE)
    c.paint(c.disc(0, 10, 8), hue.RED)
    skull = c.paint(c.box(-38, 26, 38, 94, 13), hue.SILVER)
    c.paint(underside(skull, 2), hue.SLATE)
    c.paint(c.box(-31, 36, 31, 62, 10), hue.INK)
    c.pair(c.disc(16, 49, 8), hue.CYAN)
    c.paint(c.oval(0, 68, 19, 15) & c.band(70, 100), hue.INK)
    c.pair(c.disc(28, 72, 4), hue.PINK)


def _animals(c: Canvas) -> None:
    """Draw a lion and a frog that change places."""
    lion, frog = c.inset(58, 58), c.inset(56, 46)
    lion.pair(lion.disc(32, 12, 12), hue.YELLOW)
    lion.paint(lion.star(0, 50, 52, inner=0.82, rays=10) | lion.disc(0, 50, 44), hue.ORANGE)
    lion.paint(lion.disc(0, 52, 32), hue.YELLOW)
    smile = lion.curve(4, (0, 72), (12, 72), (17, 62))
    lion.pair(lion.disc(14, 42, 5) | lion.disc(0, 55, 5) | smile, hue.INK)
    _frog(frog)
    c.place(lion, -20, 30)
    _lay(c, frog, 20, 76)
    for side in (1, -1):
        bend = [(side * x, 50 - side * y) for x, y in ((16, 36), (34, 36), (34, 22))]
        tip = [(side * x, 50 - side * y) for x, y in ((20, 22), (48, 22), (34, 4))]
        c.paint(c.line(9, *bend) | c.polygon(*tip), hue.BLUE)


def _frog(c: Canvas) -> None:
    c.pair(c.oval(0, 64, 50, 36) | c.disc(26, 24, 21), hue.GREEN)
    c.pair(c.disc(26, 26, 13), hue.WHITE)
    c.pair(c.disc(24, 28, 7) | c.curve(6, (0, 78), (20, 78), (29, 62)), hue.INK)


def _surprise(c: Canvas) -> None:
    c.paint(c.line(5, (0, 50), (10, 57), (-10, 62), (8, 70)), hue.SILVER)
    c.pair(c.line(6, (24, 72), (43, 60)), hue.PINK)
    c.paint(c.box(-26, 70, 26, 100), hue.PURPLE)
    c.paint(mirrored(c.star(0, 86, 14)), hue.YELLOW)
    c.place(_head(c, AUGUSTE, 66, 38), 0, 36)
    c.place(_hat(c, BABY, 36, 17), 0, 9)
    c.pair(c.star(41, 16, 10, 0.4, 4), hue.YELLOW)


def _oops(c: Canvas) -> None:
    c.place(_head(c, AUGUSTE, 100, 72), 0, 62)
    plaster = c.line(15, (-2, 22), (30, 36))
    c.paint(grown(plaster), hue.BROWN)
    c.paint(plaster, hue.WHITE)
    c.paint(plaster & c.line(11, (17, 21), (11, 37)), hue.PINK)
    c.paint(c.star(-26, 13, 13) | c.star(38, 12, 11), hue.YELLOW)


def _empty_seat(c: Canvas) -> None:
    """Draw a stool on which nobody sits."""
    c.pair(c.line(6, (12, 50), (19, 78)) | c.box(-15, 65, 15, 69), hue.BROWN)
    c.paint(c.box(-22, 38, 22, 50, 6), hue.PEACH)


def _together(c: Canvas) -> None:
    """Draw one clown who rings a bell, between a frog and a rabbit."""
    c.paint(c.vase((12, 48), (20, 100)) | c.line(9, (0, 62), (26, 50), (33, 36)), hue.BLUE)
    c.place(_head(c, AUGUSTE, 54, 38), -8, 36)
    c.place(_hat(c, AUGUSTE, 38, 17), -8, 9)
    gong, frog, rabbit = c.inset(32, 34), c.inset(46, 38), c.inset(38, 48)
    bell(gong)
    _frog(frog)
    rabbit.pair(rabbit.oval(24, 26, 16, 26) | rabbit.oval(0, 70, 48, 30), hue.WHITE)
    rabbit.pair(rabbit.oval(24, 26, 5, 15) | rabbit.disc(0, 80, 8), hue.PINK)
    rabbit.pair(rabbit.disc(20, 65, 6), hue.INK)
    _lay(c, gong, 34, 20)
    _lay(c, frog, -27, 81)
    _lay(c, rabbit, 31, 76)


def _ring(c: Canvas) -> None:
    """Draw a clown who juggles in the circus ring."""
    fence = c.paint(c.oval(0, 84, 50, 16) | c.oval(0, 74, 50, 16) | c.band(74, 84), hue.RED)
    c.pair(fence & (c.box(8, 0, 22, 100) | c.box(35, 0, 44, 100)), hue.WHITE)
    c.paint(c.oval(0, 73, 50, 15), hue.WINE)
    c.paint(c.oval(0, 73, 43, 11), hue.YELLOW)
    c.pair(c.line(8, (6, 58), (22, 56), (29, 46)) | c.vase((8, 50), (14, 76)), hue.BLUE)
    c.pair(c.disc(30, 44, 6), hue.WHITE)
    c.pair(c.oval(11, 77, 10, 4), hue.RED)
    _lay(c, _head(c, AUGUSTE, 44, 32), 0, 37)
    for x, y, colour in ((-34, 20, hue.GREEN), (0, 8, hue.RED), (34, 20, hue.PURPLE)):
        c.paint(c.disc(x, y, 8), colour)


def _album(c: Canvas) -> None:
    """Draw an open book of stickers, with one still to find."""
    c.paint(c.box(-50, 22, 50, 90, 5), hue.PURPLE)
    c.pair(c.polygon((0, 22), (14, 12), (44, 14), (44, 80), (14, 78), (0, 86)), hue.WHITE)
    c.paint(c.box(-1, 21, 1, 86), hue.SLATE)
    c.paint(c.star(-23, 33, 17), hue.ORANGE)
    c.paint(c.disc(-23, 62, 10), hue.GREEN)
    c.paint(c.disc(17, 29, 8) | c.disc(29, 29, 8) | c.polygon((9, 32), (37, 32), (23, 48)), hue.RED)
    gap = c.box(12, 54, 35, 73)
    c.paint(gap & ~shrunk(gap), hue.SLATE)


def _paint_pot(c: Canvas) -> None:
    c.paint(c.line(10, (18, 30), (42, 5)), hue.BROWN)
    c.paint(c.box(-38, 44, 30, 90) | c.oval(-4, 90, 34, 10), hue.SILVER)
    for index, colour in enumerate((hue.YELLOW, hue.GREEN, hue.BLUE)):
        c.paint(c.box(-38, 66 + 8 * index, 30, 74 + 8 * index), colour)
    c.paint(c.oval(-4, 44, 37, 13), hue.WHITE)
    drips = c.line(12, (-24, 46), (-24, 74)) | c.line(11, (-10, 46), (-10, 62))
    c.paint(c.oval(-4, 44, 31, 9) | drips, hue.RED)
    c.paint(c.line(17, (8, 41), (15, 33)), hue.RED)
    c.paint(c.line(15, (17, 31), (21, 27)), hue.SLATE)


TILES = {
    "dice": _dice_game,
    "cards": _card_game,
    "speed": _speed_game,
    "dressing": _dressing_room,
    "parents": _parents,
    "resume": play,
    "leave": _home,
    "robots": _robot,
    "animals": _animals,
    "shake": _surprise,
    "oops": _oops,
    "battery": battery,
    "empty": _empty_seat,
    "gallery": _gallery,
    "together": _together,
    "circus": _ring,
    "album": _album,
    "paint": _paint_pot,
    "no_heart": no_heart,
    **{name: ICONS[name] for name in ("heart", "next", "back", "flip")},
}


def _lettered(
    width: int,
    height: int,
    stroke: list[Point],
    bulbs: list[Point],
    colours: tuple[int, int, int],
    thickness: float = 28,
) -> Canvas:
    """Draw a fat letter studded with light bulbs."""
    paint, shade, light = colours
    c = Canvas(width, height)
    shape = c.line(thickness, *stroke)
    c.paint(shifted(shape, 0, 1) | shifted(shape, 0, 2), shade)
    c.paint(shape, paint)
    for x, y in bulbs:
        c.paint(c.disc(x, y, 4.2), light)
    return c


def _letter_o(width: int, height: int) -> Canvas:
    c = Canvas(width, height)
    face = min(round(height * 0.72), round(width * 0.9))
    cap = hat(AUGUSTE, even(width * 0.8), min(height - face, round(width * 0.42)))
    c.paste(cap, (width - cap.width) // 2, height - face - cap.height)
    c.paste(head(AUGUSTE, width, face), 0, height - face)
    return c


def logo(width: int, height: int) -> list[Canvas]:
    c = [polar(4, 49, 32, angle) for angle in range(45, -226, -15)]
    el: list[Point] = [(-26, 17), (-26, 49), (-26, 81), (1, 81), (28, 81)]
    w: list[Point] = [(-37, 17), (-29, 49), (-20, 81), (0, 44), (20, 81), (29, 49), (37, 17)]
    n: list[Point] = [(-29, 81), (-29, 49), (-29, 17), (0, 49), (29, 81), (29, 49), (29, 17)]
    return [
        _lettered(width, height, c, c[::3], (hue.RED, hue.WINE, hue.WHITE)),
        _lettered(width, height, el, el, (hue.YELLOW, hue.ORANGE, hue.RED)),
        _letter_o(width, height),
        _lettered(width, height, w, w, (hue.BLUE, hue.NAVY, hue.WHITE), thickness=24),
        _lettered(width, height, n, n, (hue.GREEN, hue.FOREST, hue.WHITE)),
    ]
