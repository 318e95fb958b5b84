"""Every family of pictures in a colour pack, in the order that the game indexes them."""

from collections.abc import Callable, Iterable
from functools import cache, partial

from . import animals, cards, circus, clowns, controls, edges, gags, keepsakes, menu, scenery
from .canvas import Canvas, even
from .colours import INK
from .layout import Layout
from .metrics import SCREENS, Metrics

Families = dict[str, list[Canvas]]
SEATS = range(6)
PIPS = range(1, 7)
SIZES = range(1, 6)
_PLAINEST_COSTUME = 2
_CARD_BORDERS = 2
_PLAYERS = [(seat, kind) for kind in animals.Kind for seat in SEATS]

_KINDS = {"person": 0, "eager": 6, "clever": 12}  # each with a picture for each seat
SHARED_NAMES = {
    "podium": _KINDS,
    "animal": _KINDS,
    "token": _KINDS,
    "die": {"tumbling": 6, "waiting": 9},
    "pile": {"discards": 1},
    "star": {"unlit": 1},
    "plaque": edges.PLAQUE_NAMES,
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
        caption_x=(width - m.panel) // 2,
        caption_foot=height - 1,
    )


def _column_families(m: Metrics, name: str, column: int, span: float) -> Families:
    """Draw all that comes in a narrow and a wide form."""
    inner = column - 2  # This leaves room for an outline.

    def dice_part(part: int, pips: int) -> Canvas:
        height = m.dice_bases[part] + m.dice_step * pips
        draw = partial(clowns.dice_part, part, pips, inner, span=span)
        return _under_a_clear_row(draw, height) if part == clowns.HAT else draw(height)

    def size_part(part: int, size: int, costume: int) -> Canvas:
        height = m.size_bases[part] + m.size_step * size
        draw = partial(clowns.size_part, part, size, costume, inner, span=span)
        is_hat = clowns.SIZE_PARTS[part] == "hat"
        return _under_a_clear_row(draw, height) if is_hat else draw(height)

    parts = [dice_part(part, pips) for part in range(len(m.dice_bases)) for pips in PIPS]
    sizes = {
        (part_name, size): [size_part(part, size, each) for each in range(clowns.CARD_COSTUMES)]
        for part, part_name in enumerate(clowns.SIZE_PARTS)
        for size in SIZES
    }
    faces = parts[clowns.FACE * len(PIPS) : clowns.HAT * len(PIPS)]
    heads = [head for size in SIZES for head in sizes["head", size]]
    width = min(column, m.widest_mark)
    marks = {most: [cards.size_mark(size, most, width) for size in SIZES[:most]] for most in (3, 5)}
    card = column, heads[-1].height + marks[3][0].height + _CARD_BORDERS
    return {
        f"dice_{name}": [_outlined(part) for part in parts],
        f"cards_{name}": [_outlined(part) for costumes in sizes.values() for part in costumes],
        f"lids_dice_{name}": [clowns.eyelids(face) for face in faces],
        f"lids_cards_{name}": [clowns.eyelids(head) for head in heads],
        f"outline_{name}": [_missing(part, costumes) for (part, _), costumes in sizes.items()],
        f"size_of_3_{name}": marks[3],
        f"size_of_5_{name}": marks[5],
        f"blank_{name}": [cards.blank(*card)],
        f"back_{name}": [cards.face_down(*card)],
        f"beam_{name}": [row for seat in SEATS for row in scenery.beam(seat, column, Layout.bands)],
    }


def _under_a_clear_row(draw: Callable[[int], Canvas], height: int) -> Canvas:
    """Draw a hat a row shorter, so that its outline can close over it."""
    hat = draw(height - 1)
    c = Canvas(hat.width, height)
    c.paste(hat, 0, 1)
    return c


def _outlined(part: Canvas) -> Canvas:
    """Outline a part of a clown without adding to its height, which is its score."""
    return part.outlined(ends=0)


def _missing(part: str, costumes: list[Canvas]) -> Canvas:
    model = _outlined(costumes[_PLAINEST_COSTUME])
    if part == "head":
        return clowns.outline_of_head(model.width, model.height)
    return clowns.outline_of(model)


def podiums(width: int, height: int) -> list[Canvas]:
    return [animals.podium(seat, kind, width, height) for seat, kind in _PLAYERS]


def logo(width: int, height: int) -> list[Canvas]:
    return [letter.outlined() for letter in menu.logo(width - 2, height - 2)]


def menu_families(tile: int) -> Families:
    return {
        "animal": [animals.portrait(seat, kind, tile) for seat, kind in _PLAYERS],
        "tile": [controls.drawn(tile, draw) for draw in menu.TILES.values()],
        "cursor": controls.cursor(tile + 4),
        "badge": [scenery.badge(max(even(tile * 0.4), 12))],
        "moon": [edges.moon(tile)],
        "bell": [controls.drawn(tile, scenery.bell)],
    }


@cache
def draw_families(size: str) -> Families:
    """Draw the pictures for a screen such as "160x128". They are cached: do not draw on them."""
    m = SCREENS[size]
    bay = (m.screen[0] - m.panel) // Layout.stripes
    return {
        **_column_families(m, "narrow", m.narrow, clowns.NARROW_SPAN),
        **_column_families(m, "wide", m.wide, clowns.WIDE_SPAN),
        "floor": [scenery.floor(m.floor, bay)],
        "bunting": [scenery.bunting(m.bunting, bay)],
        "rack": [cards.rack(m)],
        "thumb": [cards.thumb(m, part, pips) for part in range(8) for pips in PIPS],
        "token": [animals.token(seat, kind, *m.thumb) for seat, kind in _PLAYERS],
        "podium": podiums(m.narrow, m.floor),
        "die": cards.dice(m.icon),
        "button": [draw(m.icon - 2).outlined() for draw in controls.BUTTONS.values()],
        "icon": [controls.drawn(m.icon, draw) for draw in controls.ICONS.values()],
        "ring": [controls.ring(m.icon, eighths) for eighths in range(9)],
        **menu_families(m.tile),
        "logo": logo(*m.letter),
        "pile": [cards.pile(*m.pile, discarded) for discarded in (False, True)],
        "stick": [scenery.stick(m.stick, m.tallest_clown)],
        "mark": [scenery.mark(m.mark)],
        "bar": [scenery.bar(seat, *m.bar) for seat in SEATS],
        "small_circus": [controls.drawn(m.icon, menu.TILES["circus"])],
        "rope": [scenery.filled(2, 2, INK)],
        "crown": [scenery.crown(m.crown[0] - 2, m.crown[1] - 2).outlined()],
        "star": [scenery.star(m.star, lit).outlined() for lit in (True, False)],
        "plaque": edges.plaques(m.floor),
        "curtain": [edges.curtain(bay)],
        "yawn": edges.yawns(m.wide),
        "confetti": scenery.confetti(m.confetti),
        "prop": gags.draw_props(m),
        **circus.draw_families(m),
        "stand": keepsakes.stands(m.narrow, m.floor),
        "pointer": keepsakes.pointers(m.icon - 2),
        **keepsakes.album(gags.draw_stickers(m), m.mount),
    }
