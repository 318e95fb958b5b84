"""Screens whose packs are only a header. Their pictures are in another screen's pack."""

from dataclasses import dataclass, field, replace
from functools import cache

from . import edges, keepsakes, scenery
from .catalogue import Families, draw_families, layout, logo, menu_families, podiums
from .layout import Layout


@dataclass(frozen=True)
class Borrower:
    lender: str
    layout: Layout
    own: Families  # in place of the lender's, which stores them too
    aliases: dict[str, str] = field(default_factory=dict)  # a family, and the one to use for it


@cache
def borrowers() -> dict[str, Borrower]:
    return {"320x240": _large(), "240x135": _broad(), "128x128": _square()}


def _broad() -> Borrower:
    """Describe 240x135. Its wide clowns, tiles and props are the lender's, and are stored once."""
    return Borrower("160x128", layout("240x135"), draw_families("240x135"))


def _large() -> Borrower:
    """Describe 320x240. Its stage takes the extra width, enough for four wide clowns."""
    wider = replace(
        layout("240x240"),
        width=320,
        stage_width=260,
        logo_pitch=40,
        caption_x=130,
        stripes=10,
    )
    return Borrower(
        "240x240",
        wider,
        {
            "bunting": [scenery.bunting(10, 26)],
            "floor": [scenery.floor(26, 26)],
            "curtain": [edges.curtain(26)],
        },
    )


def _square() -> Borrower:
    """Describe 128x128. Its clowns are always the narrow ones, and its menus are drawn smaller."""
    narrower = replace(
        layout("160x128"),
        width=128,
        stage_width=88,
        logo_pitch=17,
        caption_x=45,
        roof=10,
        stripes=4,
    )
    own = menu_families(tile=24) | {
        "podium": podiums(14, 14),
        "curtain": [edges.curtain(22)],
        "yawn": edges.yawns(20),
        "stand": keepsakes.stands(14, 14),
        "logo": logo(16, 22),
        "bunting": [scenery.bunting(6, 22)],
        "floor": [scenery.floor(14, 22)],
    }
    wide = [family for family in draw_families("160x128") if family.endswith("_wide")]
    aliases = {family: family.replace("_wide", "_narrow") for family in wide}
    return Borrower("160x128", narrower, own, aliases)
