"""Every family of pictures in a colour pack, in the order that the game indexes them."""

from collections.abc import Iterable
from functools import cache

from . import animals, cards, clowns, controls, gags, menu, scenery
from .canvas import Canvas
from .layout import Layout
from .metrics import SCREENS, Metrics

Families = dict[str, list[Canvas]]
SEATS = range(6)
PIPS = range(1, 7)
SIZES = range(1, 6)
_PLAYERS = [(seat, kind) for kind in animals.Kind for seat in SEATS]

_KINDS = {"person": 0, "eager": 6, "clever": 12}  # each with a picture for each seat
SHARED_NAMES = {
    "podium": _KINDS,
    "animal": _KINDS,
    "die": {"tumbling": 6, "waiting": 9},
    "pile": {"discards": 1},
    "star": {"unlit": 1},
}


def numbered(**families: Iterable[str]) -> dict[str, dict[str, int]]:
    return {
        family: {name: index for index, name in enumerate(names)}
        for family, names in families.items()
    }


NAMES = SHARED_NAMES | numbered(button=controls.BUTTONS, icon=controls.ICONS, tile=menu.TILES)


def layout(size: str) -> Layout:
    m = SCREENS[size]
    width, height = m.screen
    return Layout(
        width=width,
        height=height,
        stage_width=width - m.panel,
        floor_top=height - m.floor,
        text_scale=height // 120,
        logo_pitch=m.letter[0],
        fitting_x=width - m.panel - m.tile - 2 - m.wide // 2,
        caption_x=(width - m.panel) // 2,
        caption_foot=height - 1,
    )


def _column_families(m: Metrics, name: str, column: int, span: float) -> Families:
    parts = [
        clowns.dice_part(part, pips, column, base + m.dice_step * pips, span)
        for part, base in enumerate(m.dice_bases)
        for pips in PIPS
    ]
    sizes = [
        clowns.size_part(part, size, costume, column, base + m.size_step * size, span)
        for part, base in enumerate(m.size_bases)
        for size in SIZES
        for costume in range(clowns.CARD_COSTUMES)
    ]
    beams = [scenery.beam(seat, column, m.screen[1] - m.floor) for seat in SEATS]
    return {
        f"dice_{name}": parts,
        f"cards_{name}": sizes,
        f"lids_dice_{name}": [clowns.eyelids(face) for face in parts[-12:-6]],
        f"lids_cards_{name}": [clowns.eyelids(face) for face in sizes[-50:-25]],
        f"outline_{name}": [clowns.outline_of(part) for part in sizes[2 :: clowns.CARD_COSTUMES]],
        f"blank_{name}": [cards.opaque_blank(column, max(part.height for part in sizes) + 4)],
        f"beam_{name}": [band for beam in beams for band in scenery.bands(beam, Layout.bands)],
    }


def podiums(width: int, height: int) -> list[Canvas]:
    return [animals.podium(seat, kind, width, height) for seat, kind in _PLAYERS]


def menu_families(tile: int) -> Families:
    return {
        "animal": [animals.portrait(seat, kind, tile) for seat, kind in _PLAYERS],
        "tile": [controls.drawn(tile, draw) for draw in menu.TILES.values()],
        "cursor": controls.cursor(tile + 4),
    }


@cache
def draw_families(size: str) -> Families:
    """The pictures for a screen such as "160x128". They are cached: do not draw on them."""
    m = SCREENS[size]
    return {
        **_column_families(m, "narrow", m.narrow, clowns.NARROW_SPAN),
        **_column_families(m, "wide", m.wide, clowns.WIDE_SPAN),
        "wall": [scenery.wall()],
        "floor": [scenery.floor(m.floor)],
        "bunting": [scenery.bunting(m.bunting)],
        "rack": [cards.rack(m)],
        "thumb": [cards.thumb(m, part, pips) for part in range(8) for pips in PIPS],
        "token": [animals.token(seat, *m.thumb) for seat in SEATS],
        "podium": podiums(m.narrow, m.floor),
        "die": cards.dice(m.icon),
        "button": [draw(m.icon) for draw in controls.BUTTONS.values()],
        "icon": [controls.drawn(m.icon, draw) for draw in controls.ICONS.values()],
        "ring": [controls.ring(m.icon, eighths) for eighths in range(9)],
        **menu_families(m.tile),
        "logo": menu.logo(*m.letter),
        "pile": [cards.pile(*m.pile, discarded) for discarded in (False, True)],
        "stick": [scenery.stick(m.stick, m.tallest_clown)],
        "mark": [scenery.mark(m.mark)],
        "bar": [scenery.bar(seat, *m.bar) for seat in SEATS],
        "crown": [scenery.crown(*m.crown)],
        "star": [scenery.star(m.star, lit) for lit in (True, False)],
        "confetti": scenery.confetti(m.confetti),
        "prop": gags.draw_props(m),
    }
