"""The game's artwork, described in code and rendered to one pack for each screen size."""

from collections.abc import Sequence
from pathlib import Path

from ..outfile import starting_with, write_file
from .catalogue import NAMES, draw_families, layout
from .gags import GAGS, Gag, encode_gags
from .metrics import SCREENS
from .pack import encode
from .preview import contact_sheet

__all__ = ["contact_sheet", "render", "render_all"]

_PACK = starting_with(rb"..[ -~]*palettes=", "a picture pack")


def render(size: str, gags: Sequence[Gag] = GAGS) -> bytes:
    """A pack. Other `gags` must bring on the same props in the same order."""
    menus, scripts = encode_gags(gags, SCREENS[size])
    return encode(draw_families(size), NAMES, layout(size) | menus) + scripts


def render_all(folder: Path) -> None:
    """Write WIDTHxHEIGHT.pics into the folder for every screen size."""
    folder.mkdir(parents=True, exist_ok=True)
    for size in SCREENS:
        write_file(folder / f"{size}.pics", render(size), _PACK)
