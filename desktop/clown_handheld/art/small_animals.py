"""The animals pixel by pixel, for podiums and tokens too small for drawn shapes."""

from .canvas import Canvas

SMALL_WIDTH = 16

# Left halves. f is fur and d its shade.
# fmt: off
FACES = (
    """...dd.d| ..ddddd| .dffddd| ddfffff| .ddffff| ddfKfff|
       ddfKfff| .dfffWK| ddffWWW| .ddffWR| ..ddfff| ...dd.d|""",
    """.......| .dd.fff| dddffff| dPdffff| dPdfKff| dPdfKff|
       dddffff| .dd.fff| ....Wff| ....W.f| ......f| ......f|""",
    """......f| ....fff| ...ffff| ..fffff| ..ffKff| ..ffKff|
       .fffffO| .ffOOOO| .fffORR| ..fffOO| ...dddd| .......|""",
    """.......| ..fff..| .fWWWf.| .fWKWf.| .fWKWff| .ffffff|
       fffffff| fPKffff| fffKKKK| .fffKRR| ..ddddd| .......|""",
    """...ff..| ..fPf..| ..fPf..| ..fPf..| ...ffff| ..fffff|
       ..ffKff| .fffKff| .fPfffR| .ffffKf| ..ffffK| ...dddd|""",
    """....fff| ...ffff| ..fffff| ..fWWWf| .fWWKWW| .fWWKWW|
       .fWWWOO| .fPWWWO| ffWWWWW| ffWWWWW| ..fWWWW| ...OO..|""",
)
# fmt: on


def small_face(seat: int, fur: int, shade: int) -> Canvas:
    return Canvas.from_grid(FACES[seat], {"f": fur, "d": shade}).outlined()
