"""The game's artwork, described in code and rendered to one pack for each screen size."""

from pathlib import Path

from ..outfile import starting_with, write_file
from .catalogue import NAMES, draw_families, layout
from .metrics import SCREENS
from .pack import encode
from .preview import contact_sheet

__all__ = ["contact_sheet", "render_all"]

_PACK = starting_with(rb"..[ -~]*palettes=", "a picture pack")


def render_all(folder: Path) -> None:
    """Write WIDTHxHEIGHT.pics into the folder for every screen size."""
    folder.mkdir(parents=True, exist_ok=True)
    for size in SCREENS:
        write_file(folder / f"{size}.pics", encode(draw_families(size), NAMES, layout(size)), _PACK)
