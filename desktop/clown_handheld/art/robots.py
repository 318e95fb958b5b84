"""The computer players' heads. The eager one grins, and the clever one wears glasses."""

from . import colours as hue
from .canvas import Canvas, mirrored, shrunk, underside

_LEAST_DRAWN_SIDE = 22
# Left halves, for where shapes would blur. c is the seat's colour.
# fmt: off
_SMALL_EAGER = ".....Y| .....S| .sssss| .sKKKK| SsKcKK| SsKKKK| .sssss| .ssKss| .sssKK| ..SSSS|"
_SMALL_CLEVER = ".....Y| .....S| .sssss| .KKKKs| SKWWKK| SKWcKs| .KKKKs| .sssKK| .sssss| ..SSSS|"
# fmt: on


def robot(colours: hue.Seat, side: int, is_clever: bool) -> Canvas:
    """Draw a metal head with an antenna, whose eyes glow in a seat's colour."""
    if side < _LEAST_DRAWN_SIDE:
        grid = _SMALL_CLEVER if is_clever else _SMALL_EAGER
        return Canvas.from_grid(grid, {"c": colours.beam}).outlined()
    c = Canvas(side - 2, side - 2)
    c.paint(c.box(-4, 10, 4, 32) | c.box(-48, 50, 48, 74, 4), hue.SLATE)
    c.paint(c.disc(0, 11, 10), hue.WHITE)
    c.paint(c.disc(0, 11, 6), hue.RED)
    head = c.paint(c.box(-39, 29, 39, 97, 10), hue.SILVER)
    c.paint(underside(head, side // 20), hue.SLATE)
    if is_clever:
        lenses = mirrored(c.disc(19, 53, 18))
        c.paint(lenses | c.box(-39, 49, 39, 54), hue.INK)
        c.paint(shrunk(lenses, side // 20), colours.beam)
        c.pair(c.box(14, 48, 24, 59), hue.INK)
        c.pair(c.curve(5, (0, 85), (10, 85), (15, 79)), hue.INK)
    else:
        c.paint(c.box(-32, 38, 32, 64, 8), hue.INK)
        c.pair(c.box(9, 43, 24, 59, 4), colours.beam)
        mouth = c.paint(c.oval(0, 70, 20, 19) & c.band(72, 100), hue.INK)
        c.paint(shrunk(mouth) & c.band(80, 100), hue.RED)
        c.pair(c.disc(29, 74, 4.5), hue.PINK)
    return c.outlined()
