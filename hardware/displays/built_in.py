"""The display that the firmware has opened."""

import sys

from micropython import const

from ..setup.wiring import Wiring, WiringError
from . import rotation

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from . import Opener

_NARROWEST = const(128)
_OLED_SIZE = const((128, 64))
_PWM_ON_EVERY_PIN = const(("RP2", "Esp", "nRF"))  # There sys.platform begins with one of these.


def reset_display(wiring: Wiring) -> "Opener":
    """Put the display upright. It outlives a reload, as an earlier program left it."""
    display: Any = getattr(wiring.board, "DISPLAY", False)
    if isinstance(display, type(None)):  # It is not None itself, but has taken on its type.
        raise WiringError("Another program released the display. Press reset, or cut the power.")
    if not hasattr(display, "auto_refresh"):  # E-paper has none.
        raise WiringError(
            f"{wiring.board.board_id} has no display that Clown knows. In settings.toml, set"
            " CLOWN_KIT, or set CLOWN_DISPLAY_SCK, _MOSI, _DC and _CS to its pins."
        )
    wiring.optional_pin("DISPLAY_POWER")  # The firmware holds it high, and nothing may touch it.
    for key in ("DISPLAY_CONTROLLER", "DISPLAY_BGR", "DISPLAY_INVERT"):
        if key in wiring.typed:
            wiring.problems.append(f"CLOWN_{key} is only for a wired display. Remove it.")
    degrees = rotation(wiring)
    # An unknown board's firmware may have turned it with good reason.
    if (wiring.has_profile or wiring.words("DISPLAY_ROTATION")) and display.rotation != degrees:
        display.rotation = degrees
    elif not wiring.words("DISPLAY_ROTATION") and display.width < _NARROWEST <= display.height:
        display.rotation = (display.rotation + 90) % 360  # The game fits only lengthwise.
    is_oled = (display.width, display.height) == _OLED_SIZE and hasattr(display, "bus")
    dims = wiring.switch("DISPLAY_DIMS", is_oled or sys.platform[:3] in _PWM_ON_EVERY_PIN)
    return lambda: (display, dims, is_oled)
