"""Playing cards and dice."""

from . import colours as hue
from .canvas import Canvas, even, mirrored, polar, shrunk, underside
from .clowns import FACE, NARROW_SPAN, dice_part
from .metrics import Metrics

_DIAGONAL, _OTHER_DIAGONAL = ((-1, 1), (1, -1)), ((-1, -1), (1, 1))
PIPS = {
    1: ((0, 0),),
    2: _DIAGONAL,
    3: (*_DIAGONAL, (0, 0)),
    4: (*_DIAGONAL, *_OTHER_DIAGONAL),
    5: (*_DIAGONAL, *_OTHER_DIAGONAL, (0, 0)),
    6: (*_DIAGONAL, *_OTHER_DIAGONAL, (-1, 0), (1, 0)),
}


# Stars from large to small. The last is only a dot.
_STARS = (
    """.....#..... ....###.... ....###.... ########### .#########. ..#######.. ..#######..
    ..###.###.. .###...###. .#.......#.""",
    "...#... ...#... ####### .#####. ..###.. .##.##. .#...#.",
    "..#.. ##### .###. .#.#.",
    "## ##",
)


def blank(width: int, height: int) -> Canvas:
    """Draw an empty card. Its corners are filled in, as an opaque picture is quicker to draw."""
    c = Canvas.in_pixels(width, height)
    c.paint(c.everywhere, hue.INK)
    c.paint(c.box(1 - c.edge, 1, c.edge - 1, height - 1, 2), hue.CARD)
    return c


def face_down(width: int, height: int) -> Canvas:
    """Draw the back of a blank card, with the pile's star."""
    c = blank(width, height)
    paper = c.paint(c.pixels == hue.CARD, hue.WHITE)
    c.paint(shrunk(paper, 1 + (width >= 30)), hue.BLUE)
    side = even(min(width, height) * 0.7)
    emblem = Canvas(side, side)
    emblem.pair(emblem.star(0, 55, 55), hue.YELLOW)
    c.place(emblem, 0, height / 2)
    return c


def size_mark(size: int, most: int, column: int) -> Canvas:
    """Draw a star for each step of size, as on paper. They are as large as `most` can be."""
    stars = (Canvas.from_grid(grid, {"#": hue.SIZE_COLOURS[size - 1]}) for grid in _STARS)
    sign = next(star for star in stars if (star.width + 1) * most <= column)
    pitch = sign.width + 1
    length = min(pitch * size + 1, column)
    c = Canvas.in_pixels(length + length % 2, sign.height + 2)
    c.paint(c.box(-c.edge, 0, length - c.edge, c.height), hue.INK)
    for step in range(size):
        c.paste(sign, length - pitch * (step + 1), 1)
    return c


def card(m: Metrics, pips: int) -> Canvas:
    """Draw a card of the rack in two colours. The board lays its thumb over the upper half."""
    width, height = m.card
    c = Canvas.in_pixels(width, height)
    c.paint(c.everywhere, hue.DUSK)
    c.paint(c.box(1 - c.edge, 1, c.edge - 1, height, 3), hue.WHITE)
    top = m.thumb[1] + 3
    down = m.pip + 1 + m.pip // 4
    across = max(down, 4)
    for x, y in PIPS[pips]:
        c.paint(c.disc(x * across, (top + height) // 2 + y * down, m.pip / 2), hue.DUSK)
    return c


def rack(m: Metrics) -> Canvas:
    """Draw the six cards of a part, two to a row."""
    width, height = m.card
    c = Canvas.in_pixels(2 * width, 3 * height)
    for index, pips in enumerate(PIPS):
        c.paste(card(m, pips), index % 2 * width, index // 2 * height)
    return c


def thumb(m: Metrics, part: int, pips: int) -> Canvas:
    width, height = m.thumb
    shortest = round(height * (0.7 if part == FACE else 0.32))
    tall = shortest + (height - 2 - shortest) * (pips - 1) // 5
    picture = dice_part(part, pips, width - 2, tall, NARROW_SPAN).outlined()
    c = Canvas(width, height)
    c.paint(c.everywhere, hue.CARD)
    c.paste(picture, (width - picture.width) // 2, height - picture.height)
    return c


def die(side: int, pips: int) -> Canvas:
    c = Canvas.in_pixels(side, side)
    shape = c.paint(c.box(-c.edge, 0, c.edge, side, side / 5), hue.WHITE)
    c.paint(underside(shrunk(shape)), hue.SILVER)
    c.paint(shape & ~shrunk(shape), hue.INK)
    radius, apart = max(1, round(side / 11.5)), round(side / 4 + 0.1)
    for x, y in PIPS[pips]:
        spot = c.disc(x * apart, side / 2 + y * apart, radius + (pips == 1))
        c.paint(spot, hue.INK)
    return c


def bare_die(side: int, pips: int) -> Canvas:
    """Draw a die without its outline, for a picture that gets one of its own."""
    c = die(side, pips)
    c.paint(~shrunk(c.ink), hue.CLEAR)
    return c


def tumbling_die(side: int, pips: int, degrees: float) -> Canvas:
    c = Canvas(side, side)
    corners = [polar(0, 50, 43, degrees + 45 + 90 * i) for i in range(5)]
    shape = c.paint(c.polygon(*corners) | c.line(14, *corners), hue.WHITE)
    c.paint(underside(shape), hue.SILVER)
    (ax, ay), (bx, by) = polar(0, 0, 20, degrees + 90), polar(0, 0, 20, degrees + 180)
    for x, y in PIPS[pips]:
        c.paint(c.disc(x * ax + y * bx, 50 + x * ay + y * by, 7.5), hue.INK)
    return c


def cube(side: int) -> Canvas:
    c = Canvas(side, side)
    whole = c.paint(c.vase((4, 0), (46, 22), (46, 76), (4, 100)), hue.SILVER)
    c.paint(whole & c.vase((4, 0), (48, 23), (0, 48)), hue.WHITE)
    c.paint(whole & c.box(0, 48, 0, 100), hue.WHITE)
    c.paint(c.oval(0, 23, 11, 7), hue.INK)
    for x, y in ((-35, 47), (-23, 61), (-11, 76), (15, 74), (34, 50)):
        c.paint(c.disc(x, y, 5.5), hue.INK)
    return c


def dice(side: int) -> list[Canvas]:
    turns = ((3, 20), (5, 45), (2, 70))
    tumbles = [tumbling_die(side - 2, pips, turn).outlined() for pips, turn in turns]
    return [*(die(side, pips) for pips in PIPS), *tumbles, cube(side - 2).outlined()]


def card_back(width: int, height: int) -> Canvas:
    c = Canvas(width, height)
    shape = c.paint(c.box(-50, 0, 50, 100, 14), hue.WHITE)
    c.paint(shrunk(shape), hue.BLUE)
    c.paint(mirrored(c.star(0, 52, 36)), hue.YELLOW)
    return c


def pile(width: int, height: int, discarded: bool) -> Canvas:
    c = Canvas(width, height)
    shape = c.vase((35, 0), (50, 90), (49, 100))
    c.paint(shape, hue.SILVER if discarded else hue.WHITE)
    c.paint(shape & ~shrunk(shape), hue.INK)
    back = shrunk(shape, 2)
    c.paint(back, hue.SLATE if discarded else hue.BLUE)
    if not discarded:
        emblem = Canvas(even(width * 0.5), round(height * 0.6))
        emblem.pair(
            emblem.polygon(*(polar(0, 55, 26 if i % 2 else 58, 36 * i) for i in range(10))),
            hue.YELLOW,
        )
        c.place(emblem, 0, 45)
        c.pair(c.disc(26, 26, 3) | c.disc(32, 68, 3), hue.RED)
    return c
