"""Opens the built-in display, or one that is wired to the board."""

import sys

import board
from busdisplay import BusDisplay

from ..wiring import Wiring, WiringError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_PWM_ON_EVERY_PIN = ("RP2", "Esp", "nRF")  # how sys.platform begins


def reset_display(wiring: Wiring) -> "Callable[[], tuple[BusDisplay, bool]]":
    """The result opens it, and tells whether its backlight is sure to dim without going dark."""
    dims = wiring.number("DISPLAY_DIMS", int(sys.platform[:3] in _PWM_ON_EVERY_PIN), 0, 1)
    rotation = wiring.number("DISPLAY_ROTATION", 0, 0, 270)
    if rotation % 90:
        wiring.problems.append("CLOWN_DISPLAY_ROTATION is wrong. Allowed: 0, 90, 180, 270.")
        rotation = 0
    if wiring.words("DISPLAY_SCK"):
        from .wired import WiredDisplay

        return WiredDisplay(wiring, rotation).open
    display = getattr(board, "DISPLAY", None)
    if display is None or not hasattr(display, "auto_refresh"):  # e-paper has none
        raise WiringError(
            f"{board.board_id} has no display that Clown knows. For an ST7789,"
            " set CLOWN_DISPLAY_SCK, _MOSI, _DC and _CS to its pins in settings.toml."
        )
    if wiring.words("DISPLAY_ROTATION"):
        display.rotation = rotation
    return lambda: (display, bool(dims))
