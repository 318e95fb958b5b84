"""Eyes, noses and mouths, pixel by pixel in four sizes, since scaled ones turn to mush."""

from typing import NamedTuple

from .. import colours as hue
from ..canvas import Canvas, mirrored


class Look(NamedTuple):
    skin: int
    make_up: int  # round the eyes
    roundness: float  # the head's width over its height
    left_eye: str = "open"
    right_eye: str = "open"
    mouth: str = "laugh"
    cheeks: int = hue.PINK


# m is make-up, and + is white paint round the mouth. Both eyes use the same grid unmirrored, so
# that they look the same way.
EYES = {
    "open": (
        "K K",
        "WK KK KK",
        ".mm. mWKm mKKm mKKm .mm.",
        "..mm.. .mmmm. mmKKmm mKWKKm mKKKKm mKKKKm .mKKm.",
    ),
    "wide": (
        "K K",
        "mm KK KK",
        ".mm. WWWW WKKW WKKW .WW.",
        ".mmmm. mWWWWm WWKKWW WKWKKW WKKKKW WWKKWW .WWWW.",
    ),
    "shut": (
        "K K",
        ".m. .K. K.K",
        ".mm. mmmm mKKm KmmK ....",
        "..mm.. .mmmm. mmmmmm mmKKmm mKKKKm KKmmKK ......",
    ),
    "diamond": (
        "K K",
        "mm KK KK",
        ".mm. mmmm .WK. .KK. .KK.",
        "..mm.. .mmmm. ..KK.. .KWKK. .KKKK. .KKKK. ..KK..",
    ),
}
NOSES = (
    "RR RR",
    ".RR. RRRR .RR.",
    ".RR. RWRR RRRR .RR.",
    ".RRRR. RWWRRR RWRRRR RRRRRR RRRRRw .Rwww.",
)
MOUTHS = {
    "laugh": (
        "w++| +ww|",
        "+w+..| +ww++| .+www| ..++w|",
        "+w+...| +ww+++| +wwwww| .+wwPP| ..++ww|",
        ".++......| +ww+.....| +www+++++| +wwwwwwww| .+wwwwwww| .++wwwPPP| ..++wwPPP| ....+++++|",
    ),
    "grin": (
        "w++| +ww|",
        "R....| RR...| .RRRR| ...RR|",
        "RR....| RRR...| .RRRRR| .RRWWW| ...RRR|",
        ".R.......| RRR......| RRRR.....| .RRRRRRRR| .RRWWWWWW| ..RRRWWWW| ...RRRRRR| .....RRRR|",
    ),
    "smile": (
        "w..| .ww|",
        ".....| .w...| ..www| ....P|",
        "......| .w....| ..wwww| ...wPP| ....ww|",
        "........| ........| ..w.....| ..wwwwww| ...wwwwW| ....wwPP| .....www| ........|",
    ),
}
# For each size: the head it needs (width, height), the gap between the eyes, and by how many rows
# the nose overlaps the eyes and the mouth.
NEEDS = ((0, 0), (12, 12), (16, 16), (22, 22))
EYE_GAPS = (4, 4, 4, 6)
OVERLAPS = ((0, 0), (1, 1), (1, 1), (2, 1))


def paint_features(c: Canvas, look: Look, head_width: int) -> None:
    size = max(i for i, (w, h) in enumerate(NEEDS) if head_width >= w and c.height >= h)
    letters = {"m": look.make_up, "+": hue.WHITE}
    left, right = (
        Canvas.from_grid(EYES[e][size], letters) for e in (look.left_eye, look.right_eye)
    )
    nose = Canvas.from_grid(NOSES[size])
    mouth = Canvas.from_grid(MOUTHS[look.mouth][size], letters)

    over_eyes, over_mouth = OVERLAPS[size]
    spare = c.height - (left.height + nose.height + mouth.height - over_eyes - over_mouth)
    stretch = int(spare >= 8)
    mouth_top = c.height - max(1, round(spare * 0.24)) - mouth.height
    nose_top = mouth_top + over_mouth - nose.height - int(spare >= 10)
    eye_top = nose_top + over_eyes - left.height - stretch
    centre, apart = c.width // 2, EYE_GAPS[size] // 2

    if size:
        flat = Canvas.in_pixels(c.width, c.height)
        radius = (0, 1, 1.5, 2.5)[size]
        cheek = flat.disc(head_width / 2 - radius - 1, mouth_top - radius / 2 + 0.4, radius)
        c.paint(mirrored(cheek) & (c.pixels == look.skin), look.cheeks)
    c.paste(mouth, centre - mouth.width // 2, mouth_top)
    c.paste(left, centre - apart - left.width, eye_top)
    c.paste(right, centre + apart, eye_top)
    c.paste(nose, centre - nose.width // 2, nose_top)
