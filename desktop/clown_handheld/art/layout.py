"""The numbers by which the board places things. They go into a pack's header."""

from dataclasses import asdict, dataclass

from .colours import INK, PANEL, SEATS, STRIPE, WALL, WHITE


@dataclass(frozen=True)
class Layout:
    width: int
    height: int
    stage_width: int
    floor_top: int
    text_scale: int
    logo_pitch: int
    caption_x: int
    caption_foot: int
    stripes: int = 6  # across the wall, counting both colours
    bands: int = 10  # of a spotlight: few enough for the heap, and small enough for a frame
    thumb_top: int = 2  # on its card in the rack
    notice_top: int = 12
    visitor_pips: int = 4  # the most for a part of the title's clown, which has the panel's height
    roof: int = -99  # no star stands higher, and a score that would goes to its clown's feet
    wall: int = WALL
    stripe: int = STRIPE
    panel: int = PANEL  # or 0 for none
    ink: int = INK  # for text on the wall or the panel
    caption_ink: int = WHITE  # for text on the floor
    paper: int = WHITE  # behind a score

    def numbers(self) -> dict[str, int]:
        """Return the fields by name, and the colours of the board's lights."""
        return asdict(self) | {f"light.{seat}": hues.colour for seat, hues in enumerate(SEATS)}
