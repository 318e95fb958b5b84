"""Buttons, the icons that say what they do, the progress ring and the menu cursor."""

from collections.abc import Callable
from functools import partial

from . import circus
from . import colours as hue
from .canvas import Canvas, Mask, even, grown, mirrored, polar, shifted, shrunk, underside
from .cards import bare_die

GLYPHS = {
    "A": "..WW.. .WWWW. WW..WW WW..WW WWWWWW WWWWWW WW..WW WW..WW",
    "B": "WWWWW. WW..WW WW..WW WWWWW. WW..WW WW..WW WW..WW WWWWW.",
    "C": ".WWWW. WW..WW WW.... WW.... WW.... WW.... WW..WW .WWWW.",
    "X": "WW..WW WW..WW .WWWW. ..WW.. ..WW.. .WWWW. WW..WW WW..WW",
    "Y": "WW..WW WW..WW WW..WW .WWWW. ..WW.. ..WW.. ..WW.. ..WW..",
    "0": ".WWWW. WW..WW WW..WW WW..WW WW..WW WW..WW WW..WW .WWWW.",
    "1": "..WW.. .WWW.. WWWW.. ..WW.. ..WW.. ..WW.. ..WW.. WWWWWW",
    "2": ".WWWW. WW..WW ....WW ...WW. ..WW.. .WW... WW.... WWWWWW",
    "3": ".WWWW. WW..WW ....WW ..WWW. ....WW ....WW WW..WW .WWWW.",
}
# A button's top and its side.
GO, STOP = (hue.GREEN, hue.FOREST), (hue.RED, hue.WINE)
OTHER, PLAIN = (hue.BLUE, hue.NAVY), (hue.SLATE, hue.DUSK)
_CAPS = {"A": GO, "1": GO, "B": STOP, "2": STOP}
DIP = 2  # rows left empty for the button to sink into


def _button_canvas(side: int) -> Canvas:
    return Canvas(side, side, depth=100 * side / (side - DIP))


def _raise_cap(c: Canvas, cap: Mask, colours: tuple[int, int]) -> None:
    for down in range(1, round(c.height / 10) + 1):
        c.paint(shifted(cap, 0, down), colours[1])
    c.paint(cap, colours[0])


def round_button(side: int, colours: tuple[int, int], glyph: str = "") -> Canvas:
    c = _button_canvas(side)
    socket = c.paint(c.oval(0, 58, 50, 42), hue.SILVER)
    c.paint(underside(socket), hue.SLATE)
    cap = c.oval(0, 39, 40, 39)
    _raise_cap(c, cap, colours)
    c.paint(shrunk(cap) & ~shrunk(cap, 2) & c.box(-50, 0, -14, 30), hue.WHITE)
    if glyph:
        letter = Canvas.from_grid(GLYPHS[glyph])
        if side >= 28:
            letter = _enlarged(letter)
        c.place(letter, 0, 40)
    return c


def _enlarged(letter: Canvas) -> Canvas:
    """Repeat the rows and columns that leave the strokes even."""
    c = Canvas(10, 12)
    rows, columns = [0, 0, 1, 2, 2, 3, 4, 5, 5, 6, 7, 7], [0, 0, 1, 2, 2, 3, 3, 4, 5, 5]
    c.pixels[:] = letter.pixels[rows][:, columns]
    return c


def held_button(side: int) -> Canvas:
    """Draw the green button, with the ring that fills while it is held."""
    c = round_button(side, GO)
    dial = c.disc(0, 40, 30) & ~c.disc(0, 40, 13)
    c.paint(dial, hue.INK)
    c.paint(dial & ~c.box(-50, 0, 0, 40), hue.YELLOW)
    return c


def pill_button(side: int, start: bool) -> Canvas:
    c = _button_canvas(side)
    c.paint(c.box(-50, 28, 50, 92, 30), hue.SILVER)
    _raise_cap(c, c.box(-45, 16, 45, 72, 26), PLAIN)
    sign = c.polygon((-12, 23), (22, 44), (-12, 65)) if start else c.box(-15, 28, 15, 61)
    c.paint(sign, hue.WHITE)
    return c


def pad_button(side: int, degrees: int) -> Canvas:
    """Draw the pad in a socket like a button's, without which it would pass for a plus."""
    c = Canvas.in_pixels(side, side)
    middle, arm = (side - DIP) // 2, round(side / 7.5)
    reach = middle - round(side / 12)
    c.paint(c.disc(0, middle, middle), hue.SILVER)
    upright = c.box(-arm, middle - reach, arm, middle + reach, 1)
    c.paint(upright | c.box(-reach, middle - arm, reach, middle + arm, 1), hue.DUSK)
    corners = ((middle, 0), (middle * 0.7, -72), (middle * 0.7, 72))
    arrow = c.polygon(*(polar(0, middle, radius, degrees + turn) for radius, turn in corners))
    c.paint(grown(arrow) & c.band(0, 2 * middle - 1), hue.INK)
    c.paint(arrow, hue.YELLOW)
    return c


# By what is printed on a board's button. Each draws a picture, given its side.
BUTTONS: dict[str, Callable[[int], Canvas]] = {
    "plain": partial(round_button, colours=GO, glyph=""),
    **{
        glyph: partial(round_button, colours=_CAPS.get(glyph, OTHER), glyph=glyph)
        for glyph in GLYPHS
    },
    "START": partial(pill_button, start=True),
    "SELECT": partial(pill_button, start=False),
    **{
        arrow: partial(pad_button, degrees=degrees)
        for arrow, degrees in (("UP", 0), ("DOWN", 180), ("LEFT", 270), ("RIGHT", 90))
    },
    "held": held_button,
}


def _solid(c: Canvas, shape: Mask, colour: int, shade: int) -> None:
    c.paint(shifted(shape, 0, 1), shade)
    c.paint(shape, colour)


def _roll(c: Canvas) -> None:
    c.place(bare_die(even(c.width * 0.9), 5), 0, 50)


def _tick(c: Canvas) -> None:
    _solid(c, c.line(21, (-34, 54), (-12, 77), (34, 20)), *GO)


def _cross(c: Canvas) -> None:
    _solid(c, mirrored(c.line(21, (-29, 19), (29, 77))), *STOP)


def _next(c: Canvas) -> None:
    arrow = c.box(-42, 35, 5, 65) | c.polygon((0, 8), (46, 50), (0, 92))
    _solid(c, arrow, hue.YELLOW, hue.ORANGE)


def _below(c: Canvas) -> None:
    arrow = c.box(-15, 6, 15, 53) | c.polygon((-42, 48), (42, 48), (0, 94))
    _solid(c, arrow, hue.YELLOW, hue.ORANGE)


def _again(c: Canvas) -> None:
    arrow = c.arc(16, (0, 54), 31, 95, 360) | c.polygon((-2, -2), (34, 24), (-2, 50))
    _solid(c, arrow, hue.ORANGE, hue.RED)


def _back(c: Canvas) -> None:
    turn = c.arc(17, (12, 58), 27, 0, 180) | c.line(17, (-14, 31), (12, 31))
    arrow = turn | c.line(17, (-14, 85), (12, 85)) | c.polygon((-50, 31), (-12, 0), (-12, 62))
    _solid(c, arrow, hue.WHITE, hue.SILVER)


def _pass_on(c: Canvas) -> None:
    """Draw the toy, and an arrow that sends it to the right."""
    c.paint(c.box(-50, 48, 50, 100, 24), hue.BLUE)
    c.paint(c.box(-39, 69, -7, 79) | c.box(-28, 58, -18, 90), hue.WHITE)
    c.paint(c.disc(13, 81, 10), hue.YELLOW)
    c.paint(c.disc(32, 67, 10), hue.GREEN)
    c.paint(c.box(-42, 12, 16, 27) | c.polygon((12, -3), (50, 19.5), (12, 42)), hue.RED)


def _turn_card(c: Canvas) -> None:
    """Draw a card's back, under an arrow that turns it over."""
    back = c.paint(c.box(-46, 30, 10, 100, 5), hue.WHITE)
    c.paint(shrunk(back), hue.BLUE)
    c.paint(c.star(-18, 67, 22), hue.YELLOW)
    leap = c.curve(13, (-22, 18), (22, -12), (32, 44)) | c.polygon((12, 42), (52, 42), (32, 72))
    c.paint(leap, hue.RED)


def play(c: Canvas) -> None:
    corners = ((-26, 14), (34, 49), (-26, 84), (-26, 14))
    _solid(c, c.polygon(*corners) | c.line(12, *corners), *GO)


def _flip(c: Canvas) -> None:
    arrow = c.box(-40, 20, 15, 35) | c.polygon((12, 2), (46, 27.5), (12, 53))
    c.paint(arrow, hue.YELLOW)
    c.paint(arrow[::-1, ::-1], hue.WHITE)


def _hourglass(c: Canvas) -> None:
    glass = c.paint(c.vase((28, 10), (26, 28), (7, 50), (26, 72), (28, 90)), hue.CYAN)
    sand = c.band(28, 50) | c.box(-3, 50, 3, 90) | c.vase((0, 64), (28, 86))
    c.paint(shrunk(glass) & sand, hue.ORANGE)
    c.paint(c.box(-35, 4, 35, 15) | c.box(-35, 85, 35, 96), hue.YELLOW)


def _pointing_hand(c: Canvas) -> None:
    """Draw a hand on a disc, without which it would pass for the glove of the clown behind it."""
    disc = c.paint(c.disc(0, 50, 50), hue.YELLOW)
    c.paint(shrunk(disc), hue.BLUE)
    fist = c.box(-30, 36, 10, 76, 12) | c.line(14, (-18, 42), (-8, 26))
    c.paint(fist | c.box(-10, 38, 42, 52, 7), hue.WHITE)
    for y in (54, 65):
        c.paint(fist & c.box(-6, y, 12, y), hue.SLATE)


def _more(c: Canvas) -> None:
    _solid(c, c.box(-38, 37, 38, 61) | c.box(-12, 11, 12, 87), hue.YELLOW, hue.ORANGE)


def _tent(c: Canvas) -> None:
    walls = c.paint(c.vase((34, 52), (40, 92)), hue.WHITE)
    c.pair(walls & c.box(18, 50, 30, 95), hue.RED)
    c.paint(c.vase((2, 60), (14, 92)), hue.INK)
    roof = c.paint(c.vase((2, 8), (20, 32), (48, 50), (48, 55)), hue.RED)
    c.pair(roof & c.polygon((0, 6), (10, 58), (28, 58)), hue.WHITE)


def battery(c: Canvas) -> None:
    case = c.paint(c.box(-46, 25, 38, 75, 7), hue.WHITE)
    c.paint(c.box(38, 40, 48, 60), hue.WHITE)
    wall = round(c.width / 16)
    c.paint(shrunk(case, wall), hue.INK)
    c.paint(shrunk(case, wall + 1) & c.box(-50, 0, -22, 100), hue.RED)


def _heart(c: Canvas) -> None:
    _solid(c, mirrored(c.disc(21, 34, 24)) | c.vase((41, 46), (0, 92)), *STOP)
    c.paint(c.disc(-25, 28, 6), hue.WHITE)


def _clap(c: Canvas) -> None:
    for x, y, colour in ((12, -2, hue.SILVER), (-6, 6, hue.WHITE)):
        hand = c.disc(x - 8, y + 64, 19) | c.line(11, (x - 20, y + 58), (x - 20, y + 34))
        fingers = [
            ((x - 10 + 8 * i, y + 52 + 8 * i), (x + 12 + 8 * i, y + 27 + 10 * i)) for i in range(3)
        ]
        for finger in fingers:
            hand |= c.line(13, *finger)
        c.paint(grown(hand) & c.ink, hue.INK)
        c.paint(hand, colour)
    for (x0, y0), (x1, y1) in fingers[:2]:
        c.paint(hand & c.line(1, (x0 + 10, y0 - 2), (x1 + 4, y1 + 5)), hue.SLATE)
    c.paint(c.line(12, (-35, 76), (-19, 92)), hue.RED)
    for start, end in (((-34, 26), (-43, 16)), ((-14, 17), (-17, 4)), ((6, 14), (11, 3))):
        c.paint(c.line(7, start, end), hue.YELLOW)


def _brush(c: Canvas) -> None:
    """Draw a broad brush, with three colours on its bristles."""
    c.paint(c.box(-50, 39, -10, 61, 10), hue.BROWN)
    c.paint(c.box(-14, 17, 6, 83, 4), hue.SILVER)
    for top, colour in ((14, hue.RED), (38, hue.YELLOW), (62, hue.BLUE)):
        c.paint(c.box(6, top, 30, top + 24) | c.box(6, top, 50, top + 24, 12), colour)


def drawn(side: int, draw: Callable[[Canvas], None]) -> Canvas:
    """Draw an icon or a tile, with its outline."""
    c = Canvas(side - 2, side - 2)
    draw(c)
    return c.outlined()


ICONS = {
    "roll": _roll,
    "yes": _tick,
    "no": _cross,
    "next": _next,
    "again": _again,
    "go": play,
    "flip": _flip,
    "hold": _hourglass,
    "hand": _pointing_hand,
    "battery": battery,
    "heart": _heart,
    "clap": _clap,
    "more": _more,
    "home": _tent,
    "back": _back,
    "pass": _pass_on,
    "turn": _turn_card,
    **circus.ICONS,
    "paint": _brush,
    "below": _below,
}


def ring(side: int, eighths: int) -> Canvas:
    c = Canvas(side, side)
    c.paint(c.disc(0, 50, 50), hue.INK)
    track = c.paint(c.disc(0, 50, 45) & ~c.disc(0, 50, 22), hue.DUSK)
    if eighths:
        sweep = c.polygon((0, 50), *(polar(0, 50, 80, 45 * i) for i in range(eighths + 1)))
        c.paint(track & sweep, hue.YELLOW)
    return c


def cursor(side: int) -> list[Canvas]:
    c = Canvas.in_pixels(side, side)
    frame = c.paint(c.box(-c.edge, 0, c.edge, side, 5), hue.WINE)
    c.paint(shrunk(frame), hue.RED)
    c.paint(shrunk(frame, 3), hue.CLEAR)
    return edges(c)


def edges(frame: Canvas) -> list[Canvas]:
    """Cut a frame into its top, left, right and bottom, as its middle would be slow to draw."""
    near, middle, far = slice(4), slice(4, -4), slice(-4, None)
    strips = (near, slice(None)), (middle, near), (middle, far), (far, slice(None))
    return [frame.cropped(*strip) for strip in strips]
