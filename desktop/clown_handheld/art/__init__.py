"""The game's artwork, described in code and rendered to one pack for each screen size."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from PIL import Image

from ..outfile import starting_with, write_file
from . import catalogue, mono
from .borrowers import borrowers
from .catalogue import Families
from .gags import GAGS, Gag, encode_gags, encoding
from .metrics import SCREENS
from .pack import COLOUR, Pictures, encode_header
from .preview import sheet_of

__all__ = ["contact_sheet", "render", "render_all"]

MONO = "128x64"
_PACK = starting_with(rb"..[ -~]*palettes=", "a picture pack")


def sizes() -> list[str]:
    return list(dict.fromkeys([*SCREENS, MONO, *borrowers()]))


def families_of(size: str) -> Families:
    """Return the pictures that a screen shows, whichever pack holds them."""
    if size == MONO:
        return mono.draw_families()
    borrower = borrowers().get(size)
    if not borrower:
        return catalogue.draw_families(size)
    families = catalogue.draw_families(borrower.lender) | borrower.own
    return families | {family: families[other] for family, other in borrower.aliases.items()}


def contact_sheet(size: str) -> Image.Image:
    return sheet_of(families_of(size))


def render(size: str, gags: Sequence[Gag] = GAGS) -> bytes:
    """Render a pack. Other `gags`, for a colour screen, must use the same props in order."""
    if size == MONO:
        return _render_mono()
    borrower = borrowers().get(size)
    lender = borrower.lender if borrower else size
    pictures = _pictures(lender)
    menus, scripts = encode_gags(gags, SCREENS[lender])
    numbers = menus | {"palettes": len(COLOUR.palettes)}
    firsts = {family: pictures.firsts[family] for family in catalogue.draw_families(lender)}
    if not borrower:
        header = encode_header(catalogue.layout(size).numbers() | numbers, firsts, catalogue.NAMES)
        return pictures.encode(header) + scripts
    firsts |= {family: pictures.firsts[f"{family}_{size}"] for family in borrower.own}
    firsts |= {family: firsts[other] for family, other in borrower.aliases.items()}
    width, height = SCREENS[lender].screen
    numbers = {"pictures_width": width, "pictures_height": height} | numbers
    return encode_header(borrower.layout.numbers() | numbers, firsts, catalogue.NAMES)


def render_all(folder: Path) -> None:
    """Write WIDTHxHEIGHT.pics into the folder for every screen size."""
    folder.mkdir(parents=True, exist_ok=True)
    for size in sizes():
        write_file(folder / f"{size}.pics", render(size), _PACK)


@cache
def _pictures(size: str) -> Pictures:
    lent: Families = {
        f"{family}_{other}": pictures
        for other, borrower in borrowers().items()
        if borrower.lender == size
        for family, pictures in borrower.own.items()
    }
    return Pictures(catalogue.draw_families(size) | lent)


def _render_mono() -> bytes:
    pictures = Pictures(mono.draw_families(), mono.INKS)
    menus, scripts = encoding.encode(mono.GAGS, scale=1)
    numbers = mono.LAYOUT.numbers() | menus | {"one_bit": 1, "palettes": len(mono.INKS.palettes)}
    return pictures.encode(encode_header(numbers, pictures.firsts, mono.NAMES)) + scripts
