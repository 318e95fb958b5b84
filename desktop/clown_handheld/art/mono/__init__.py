"""The pack for 128x64 in one bit, drawn pixel by pixel."""

from ..canvas import Canvas
from ..catalogue import SHARED_NAMES, Families, numbered
from ..colours import CLEAR, WHITE
from ..gags.encoding import props_of
from ..layout import Layout
from ..pack import Inks
from ..scenery import bands, filled
from . import animals, cards, circus, clowns, controls, edges, keepsakes, menu, scenery, sizes
from .gags import GAGS
from .grids import BLACK, backed, grid

__all__ = ["GAGS", "INKS", "LAYOUT", "NAMES", "draw_families"]

LAYOUT = Layout(
    width=128,
    height=64,
    stage_width=96,
    floor_top=54,
    text_scale=1,
    bands=6,
    logo_pitch=16,
    caption_x=48,
    caption_foot=64,
    thumb_top=0,
    notice_top=4,
    visitor_pips=3,
    roof=10,
    stripes=0,
    wall=0,
    stripe=0,
    panel=0,
    ink=WHITE,
    paper=BLACK,
)
INKS = Inks([(CLEAR, WHITE, BLACK)], {})
NAMES = SHARED_NAMES | numbered(button=controls.buttons(), icon=controls.ICONS, tile=menu.tiles())
_THUMB = (12, 10)


def _column_families(name: str, card: int, beam: int) -> Families:
    """Draw a column's families. Both columns have the same clowns, which are stored once."""
    parts = sizes.size_parts()
    card_height = max(part.height for part in parts) + 4
    return {
        f"dice_{name}": clowns.dice_parts(),
        f"cards_{name}": parts,
        f"lids_dice_{name}": clowns.dice_eyelids(),
        f"lids_cards_{name}": sizes.size_eyelids(),
        f"outline_{name}": sizes.outlines(),
        f"size_of_3_{name}": cards.size_marks(),
        f"size_of_5_{name}": cards.size_marks(),
        f"blank_{name}": [cards.blank(card, card_height)],
        f"back_{name}": [cards.face_down(card, card_height)],
        f"beam_{name}": bands(scenery.beam(beam, LAYOUT.floor_top), LAYOUT.bands) * 6,
    }


def _dark(width: int, height: int) -> list[Canvas]:
    return [filled(width, height, BLACK)]


def draw_families() -> Families:
    return {
        **_column_families("narrow", card=clowns.COLUMN, beam=clowns.COLUMN),
        **_column_families("wide", card=22, beam=24),
        "badge": [backed(grid(scenery.BADGE))],
        "bell": [backed(grid(scenery.BELL), menu.SIDE, menu.SIDE)],
        "floor": _dark(32, 1),
        "bunting": [grid(scenery.BUNTING)],
        "rack": _dark(28, 33),
        "thumb": cards.thumbs(*_THUMB),
        "token": animals.tokens(*_THUMB) * 3,
        "podium": animals.podiums(),
        "animal": animals.portraits(),
        "die": cards.dice(),
        "button": list(controls.buttons().values()),
        "icon": list(controls.icons().values()),
        "ring": [controls.ring(eighths) for eighths in range(9)],
        "tile": list(menu.tiles().values()),
        "cursor": controls.cursor(menu.SIDE + 4),
        "logo": menu.logo(),
        "pile": cards.piles(),
        "stick": [scenery.stick(LAYOUT.floor_top)],
        "mark": [grid(scenery.MARK)],
        "bar": [grid(scenery.BAR)] * 6,
        "small_circus": [menu.tiles()["circus"]],
        "rope": [grid("## ##")],
        "crown": [scenery.crown()],
        "star": [backed(grid(star)) for star in scenery.STARS],
        "plaque": edges.plaques(),
        "curtain": [edges.curtain()],
        "yawn": edges.yawns(),
        "moon": [edges.moon()],
        "confetti": [backed(grid(piece)) for piece in scenery.CONFETTI] * 2,
        "prop": [prop.drawn(1) for prop in props_of(GAGS)],
        **circus.draw_families(),
        **keepsakes.draw_families([gag.emblem.drawn(1) for gag in GAGS]),
    }
