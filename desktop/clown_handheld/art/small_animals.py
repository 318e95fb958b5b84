"""The animals pixel by pixel, for podiums and tokens too small for drawn shapes."""

from . import colours as hue
from .canvas import Canvas

SMALL_WIDTH = 16

# Left halves. f is fur and d its shade. Beside each: the row and column of the left eye's top.
# fmt: off
FACES = (
    ("""...dd.d| ..ddddd| .dffddd| ddfffff| .ddffff| ddfKfff|
        ddfKfff| .dfffWK| ddffWWW| .ddfWKK| ..ddffR| ...dd.d|""", 5, 3),
    (""".......| .dd.fff| dddffff| dPdffff| dPdfKff| dPdfKff|
        dddffff| .dd.fff| ....Wff| ....W.f| ......f| ......f|""", 4, 4),
    ("""......f| ....fff| ...ffff| ..fffff| ..ffKff| ..ffKff|
        .fffffO| .ffOOOO| .fffORR| ..fffOO| ...dddd| .......|""", 4, 4),
    (""".......| ..fff..| .fWWWf.| .fWKWf.| .fWKWff| .ffffff|
        fffffff| fPKffff| fffKKKK| .fffKRR| ..ddddd| .......|""", 3, 3),
    ("""...ff..| ..fPf..| ..fPf..| ..fPf..| ...ffff| ..fffff|
        ..ffKff| .fffKff| .fPfffR| .ffffKf| ..ffffK| ...dddd|""", 6, 4),
    ("""....fff| ...ffff| ..fffff| ..fWWWf| .fWWKWW| .fWWKWW|
        .fWWWOO| .fPWWWO| ffWWWWW| ffWWWWW| ..fWWWW| ...OO..|""", 4, 4),
)
# fmt: on


def small_face(seat: int, fur: int, shade: int, antenna: bool, glasses: bool) -> Canvas:
    grid, row, column = FACES[seat]
    c = Canvas.in_pixels(SMALL_WIDTH, 14)
    drop = int(antenna)
    if antenna:
        c.paint(c.box(-1, 0, 1, 6), hue.SLATE)
    c.paste(Canvas.from_grid(grid, {"f": fur, "d": shade}), 1, 1 + drop)
    if antenna:
        c.paint(c.box(-1, 0, 1, 2), hue.RED)
        lens = Canvas.from_grid(".KKK. KWWWK KWKWK KWWWK .KKK." if glasses else "KC KK")
        left, top = (column - 1, row) if glasses else (column + 1, row + 2)
        c.paste(lens, left, top)
        c.paste(lens.flipped(), SMALL_WIDTH - left - lens.width, top)
        if glasses:
            c.paint(c.box(column - 5, row + 2, 5 - column, row + 3), hue.INK)
    c.outline(hue.INK)
    return c
