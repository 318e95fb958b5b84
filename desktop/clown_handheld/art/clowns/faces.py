"""Eyes, noses and mouths, pixel by pixel in five sizes, since scaled ones turn to mush."""

from typing import NamedTuple

from .. import colours as hue
from ..canvas import Canvas, Mask, grown, mirrored, shifted


class Look(NamedTuple):
    """On brown skin, use no eye patches or painted lips: they recall a racist caricature."""

    skin: int
    hair: int
    roundness: float  # the head's width over its height
    mouth: str = "laugh"
    mouth_colour: int = hue.WINE
    lips: int = hue.CLEAR
    eye_patches: int = hue.CLEAR
    brows: int = hue.CLEAR
    cheeks: int = hue.PINK
    winks: bool = False


class Features(NamedTuple):
    """In a mouth, m is its colour and + the paint around it."""

    least_head: tuple[int, int]
    eye: str
    wink: str
    brow: str
    nose: str
    laugh: str
    smile: str
    cheek: float  # radius


# fmt: off
SIZES = (
    Features(
        (0, 0), eye="K K", wink="K K", brow=".", nose="RR RR",
        laugh="...| m..| .mm|", smile="...| m..| .mm|", cheek=0,
    ),
    Features(
        (12, 12), eye="KK KK KK", wink="KK KK KK", brow=".", nose=".RR. RWRR .RR.",
        laugh="+...| m+++| +mmm| .++m|",
        smile="....| m...| .mmm| ..mm|", cheek=1,
    ),
    Features(
        (16, 16), eye=".KK. KWKK KKKK .KK.", wink=".... .KK. K..K ....", brow=".bb. b..b",
        nose=".RR. RWRR RRRR .RR.",
        laugh="+m+...| +mm+++| .+mmmm| .+mmPP| ..++mm|",
        smile=".....| m....| .mmmm| ..mPP| ...mm|", cheek=1.5,
    ),
    Features(
        (22, 21), eye=".KK. KWKK KKKK KKKK .KK.", wink=".... .KK. KKKK K..K ....",
        brow=".bb. b..b", nose=".RRRR. RWWRRR RWRRRR RRRRRR .RRRR.",
        laugh=""".++.....| +mm+....| +mmm++++| .+mmmmmm| .+mmmmPP| ..++mPPP| ....++++|""",
        smile="""......| m.....| mm....| .mmmmm| ..mmPP| ...mmm| ......|""", cheek=2,
    ),
    Features(
        (30, 28), eye=".KKK. KWWKK KWWKK KKKKK KKKKK KKKKK .KKK.",
        wink="..... ..... .KKK. KKKKK KK.KK K...K .....", brow=".bbb. b...b",
        nose="..RRRR.. .RRRRRR. RRWWRRRR RRWRRRRR RRRRRRRR .RRRRRR. ..RRRR..",
        laugh="""..++.......| .+mm+......| .+mmm++++++| .+mmmmmmmmm| ..+mmmmmmmm| ..++mmmmPPP|
                 ...++mmPPPP| .....++mmmm| .......++++|""",
        smile="""........| mm......| .mm.....| .mmmmmmm| ..mmmmmm| ...mmPPP| .....mmm| ........|""",
        cheek=2.5,
    ),
)
# fmt: on


def paint_features(c: Canvas, look: Look, head_width: int) -> None:
    """Paint eyes, nose and mouth on a head that fills the canvas from top to bottom."""
    size = max(
        i
        for i, features in enumerate(SIZES)
        if head_width >= features.least_head[0] and c.height >= features.least_head[1]
    )
    features = SIZES[size]
    eye, nose = Canvas.from_grid(features.eye), Canvas.from_grid(features.nose)
    mouth = Canvas.from_grid(
        features.laugh if look.mouth == "laugh" else features.smile,
        {"m": look.mouth_colour, "+": look.lips},
    )

    # Features sit low, under a high forehead, which is what makes a face look young and kind.
    overlap = int(size > 0)
    spare = c.height - (eye.height + nose.height + mouth.height - 1 - overlap)
    mouth_top = c.height - max(1, round(spare * 0.2)) - mouth.height
    nose_top = mouth_top + 1 - nose.height
    eye_top = nose_top + overlap - eye.height
    centre = c.width // 2
    apart = max(2, round(head_width / 8 - 0.1))

    skin: Mask = c.pixels == look.skin
    if features.cheek:
        x = min(head_width / 2 - 1, mouth.width / 2 + 2 * features.cheek + 1) - features.cheek
        cheek = Canvas.in_pixels(c.width, c.height).disc(x, mouth_top - 0.6, features.cheek)
        c.paint(mirrored(cheek) & skin, look.cheeks)
    c.paste(mouth, centre - mouth.width // 2, mouth_top)
    _paint_eyes(c, look, size, skin, apart, eye_top)
    c.paste(nose, centre - nose.width // 2, nose_top)


def _paint_eyes(c: Canvas, look: Look, size: int, skin: Mask, apart: int, top: int) -> None:
    features = SIZES[size]
    eye = Canvas.from_grid(features.eye)
    left, right = c.width // 2 - apart - eye.width, c.width // 2 + apart
    if look.eye_patches and size:
        pupils = mirrored(Canvas(c.width, c.height).paste(eye, left, top))
        patches = grown(pupils) | grown(shifted(pupils, 0, -(size // 2)))
        c.paint(patches & skin, look.eye_patches)
    if look.brows and size > 1:
        brow = Canvas.from_grid(features.brow, {"b": look.brows})
        arch = Canvas(c.width, c.height).paste(brow, left, top - brow.height - 1)
        # A brow that the fringe half hides would frown.
        if not (grown(arch) & ~skin).any():
            c.pair(arch, look.brows)
    c.paste(eye, left, top)
    c.paste(Canvas.from_grid(features.wink) if look.winks else eye, right, top)
