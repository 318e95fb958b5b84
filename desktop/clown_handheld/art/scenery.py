"""The tent, the spotlights, and what measures and celebrates a clown."""

from itertools import pairwise

from . import colours as hue
from .canvas import Canvas, even, mirrored, shifted, shrunk, underside

RAINBOW = (hue.RED, hue.ORANGE, hue.YELLOW, hue.GREEN, hue.BLUE, hue.PURPLE)


def filled(width: int, height: int, colour: int) -> Canvas:
    c = Canvas.in_pixels(width, height)
    c.paint(c.everywhere, colour)
    return c


def floor(height: int, width: int) -> Canvas:
    """Draw one bay of the ring's fence. It is quiet enough for a caption to lie on it."""
    c = filled(width, height, hue.FENCE)
    rim = height // 8
    c.paint(c.vase((0, rim + 1), (c.edge, height)), hue.FENCE_SHADE)
    c.paint(c.band(0, rim + 1), hue.YELLOW)
    c.paint(c.band(0, 1), hue.INK)
    return c


def bunting(height: int, width: int) -> Canvas:
    """Draw a red scallop of the roof between two white halves. They fill the stage's width."""
    c = Canvas.in_pixels(width, height)
    half, round_from = width / 4, max(height - width / 4, 0)
    for x, colour in ((-c.edge, hue.WHITE), (c.edge, hue.WHITE), (0, hue.RED)):
        flap = c.oval(x, round_from, half + 0.5, height - round_from)
        c.paint(flap | c.box(x - half, 0, x + half, round_from), colour)
    c.paint(underside(c.ink), hue.WINE)
    return c


def beam(seat: int, width: int, count: int) -> list[Canvas]:
    """Draw a spotlight as bands, from the top. Each is one row, which the board repeats."""
    colours, rows = hue.SEATS[seat], []
    for band in range(count):
        c = filled(even(width * min(0.64 + 0.6 * band / count, 1)), 1, colours.beam)
        c.pixels[0, :2] = c.pixels[0, -2:] = colours.colour
        c.pixels[0, 0] = c.pixels[0, -1] = colours.shade
        rows.append(c)
    return rows


def bands(picture: Canvas, count: int) -> list[Canvas]:
    """Cut a picture into bands, from the top down, each no wider than its ink."""
    edges = [picture.height * band // count for band in range(count + 1)]
    return [picture.cropped(slice(*rows), slice(None)).trimmed() for rows in pairwise(edges)]


def stick(width: int, height: int) -> Canvas:
    c = Canvas.in_pixels(width, height)
    for i, colour in enumerate(RAINBOW[::-1]):
        c.paint(c.band(height * i / 6, height * (i + 1) / 6), colour)
    for i in range(1, 24):
        y = height * i / 24
        c.paint(c.box(-c.edge, y, -c.edge + width * (0.3 if i % 2 else 0.6), y), hue.INK)
    c.paint(~shrunk(c.ink), hue.INK)
    return c


def mark(height: int) -> Canvas:
    return Canvas.from_grid("KK.. " * height)


def bar(seat: int, width: int, height: int) -> Canvas:
    c = filled(width, height, hue.SEATS[seat].colour)
    c.paint(c.box(c.edge - width // 6, 0, c.edge, height), hue.SEATS[seat].shade)
    c.paint(c.box(2 - c.edge, 0, 3 - c.edge, height), hue.WHITE)
    c.pair(c.box(c.edge - 1, 0, c.edge, height), hue.INK)
    return c


def crown(width: int, height: int) -> Canvas:
    c = Canvas(width, height)
    points = c.polygon((0, 5), (19, 55), (44, 20), (36, 100), (0, 100))
    gold = c.pair(points, hue.YELLOW)
    c.paint(gold & c.band(84, 100), hue.ORANGE)
    c.pair(c.disc(43, 22, 7) | c.oval(0, 9, 7, 10), hue.WHITE)
    c.paint(c.disc(0, 62, 9), hue.RED)
    c.pair(c.disc(25, 68, 5), hue.BLUE)
    return c


def star(side: int, lit: bool) -> Canvas:
    c = Canvas(side, side)
    small = Canvas.from_grid("...Y| ...Y| YYYY| .YYY| ..YY| .YYY| .YY.| .Y..|").ink
    shape = small if side == 8 else mirrored(c.star(0, 56, 64, inner=0.44))
    c.paint(shape, hue.YELLOW if lit else hue.WHITE)
    return c


def badge(side: int) -> Canvas:
    """Draw the green triangle that marks a game with which one can go on."""
    c = Canvas(side - 2, side - 2)
    c.paint(c.disc(0, 50, 50), hue.WHITE)
    c.paint(c.polygon((-22, 14), (40, 50), (-22, 86)), hue.GREEN)
    return c.outlined()


def bell(c: Canvas) -> None:
    c.paint(c.disc(0, 86, 13), hue.RED)
    c.paint(c.disc(0, 10, 10), hue.ORANGE)
    dome = c.paint(c.oval(0, 44, 30, 30) | c.vase((30, 44), (34, 64), (44, 76)), hue.YELLOW)
    c.paint(dome & ~shifted(dome, -max(c.width // 12, 1), 0), hue.ORANGE)
    c.paint(c.box(-48, 73, 48, 85, 6), hue.ORANGE)
    c.paint(c.curve(7, (-19, 52), (-20, 32), (-8, 26)), hue.WHITE)


def confetti(side: int) -> list[Canvas]:
    pieces = []
    for i, colour in enumerate((hue.RED, hue.BLUE, hue.ORANGE, hue.GREEN, hue.PINK, hue.PURPLE)):
        c = Canvas(side, side)
        shapes = (
            c.disc(0, 50, 50),
            c.line(58, (-30, 80), (30, 20)),
            c.line(58, (-30, 20), (30, 80)),
        )
        c.paint(shapes[i % 3], colour)
        pieces.append(c)
    return pieces
