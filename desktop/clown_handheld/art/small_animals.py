"""The animals pixel by pixel, for podiums and tokens too small for drawn shapes."""

from . import colours as hue
from .canvas import Canvas

SMALL_WIDTH = 16

# Left halves. f is fur and d its shade. Beside each: the row at which the eyes begin.
# fmt: off
FACES = (
    ("""...dd.d| ..ddddd| .dffddd| ddfffff| .ddffff| ddfKfff|
        ddfKfff| .dfffWK| ddffWWW| .ddffWR| ..ddfff| ...dd.d|""", 5),
    (""".......| .dd.fff| dddffff| dPdffff| dPdfKff| dPdfKff|
        dddffff| .dd.fff| ....Wff| ....W.f| ......f| ......f|""", 4),
    ("""......f| ....fff| ...ffff| ..fffff| ..ffKff| ..ffKff|
        .fffffO| .ffOOOO| .fffORR| ..fffOO| ...dddd| .......|""", 4),
    (""".......| ..fff..| .fWWWf.| .fWKWf.| .fWKWff| .ffffff|
        fffffff| fPKffff| fffKKKK| .fffKRR| ..ddddd| .......|""", 3),
    ("""...ff..| ..fPf..| ..fPf..| ..fPf..| ...ffff| ..fffff|
        ..ffKff| .fffKff| .fPfffR| .ffffKf| ..ffffK| ...dddd|""", 6),
    ("""....fff| ...ffff| ..fffff| ..fWWWf| .fWWKWW| .fWWKWW|
        .fWWWOO| .fPWWWO| ffWWWWW| ffWWWWW| ..fWWWW| ...OO..|""", 4),
)
# fmt: on
GLASSES = "..KKK.| .KWWWK| KKWKWK| .KWWWK| ..KKK.|"


def small_face(seat: int, fur: int, shade: int, bulb: int, glasses: bool) -> Canvas:
    """A bulb that is not CLEAR adds a robot's antenna."""
    grid, row = FACES[seat]
    c = Canvas.in_pixels(SMALL_WIDTH, 14)
    if bulb:
        c.paint(c.box(-1, 0, 1, 6), hue.WHITE)
    c.paste(Canvas.from_grid(grid, {"f": fur, "d": shade}), 1, 2 if bulb else 1)
    if bulb:
        c.paint(c.box(-1, 0, 1, 2), bulb)
    if glasses:
        c.paste(Canvas.from_grid(GLASSES), 2, row)
    c.outline(hue.INK)
    return c
