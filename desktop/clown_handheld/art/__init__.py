"""The game's artwork, described in code and rendered to one pack for each screen size."""

from pathlib import Path

from .catalogue import draw_families
from .metrics import SCREENS
from .pack import encode
from .preview import contact_sheet

__all__ = ["contact_sheet", "render_all"]


def render_all(folder: Path) -> None:
    """Write WIDTHxHEIGHT.pics into the folder for every screen size."""
    folder.mkdir(parents=True, exist_ok=True)
    for size in SCREENS:
        (folder / f"{size}.pics").write_bytes(encode(draw_families(size)))
