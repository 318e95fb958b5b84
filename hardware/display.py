"""Opens the built-in display, or an ST7789 on SPI."""

import board
import displayio
from busdisplay import BusDisplay

from .wiring import Wiring, WiringError


def open_display(wiring: Wiring) -> BusDisplay:
    display = getattr(board, "DISPLAY", None)
    if wiring.words("DISPLAY_SCK"):
        return _open_st7789(wiring)
    if display is None or not hasattr(display, "auto_refresh"):  # e-paper has none
        raise WiringError(
            f"{board.board_id} has no display that Clown knows. For an ST7789,"
            " set CLOWN_DISPLAY_SCK, _MOSI, _DC and _CS to its pins in settings.toml."
        )
    if wiring.words("DISPLAY_ROTATION"):
        display.rotation = _rotation(wiring)
    return display  # type: ignore[no-any-return]


def _rotation(wiring: Wiring) -> int:
    degrees = wiring.number("DISPLAY_ROTATION", 0, 0, 270)
    if degrees % 90:
        wiring.problems.append("CLOWN_DISPLAY_ROTATION is wrong. Allowed: 0, 90, 180, 270.")
    return 0 if degrees % 90 else degrees


def _open_st7789(wiring: Wiring) -> BusDisplay:
    from busio import SPI
    from fourwire import FourWire

    try:
        from adafruit_st7789 import ST7789
    except ImportError:
        raise WiringError("Copy adafruit_st7789 from Adafruit's library bundle into lib.")
    displayio.release_displays()  # a display outlives a reload, and keeps its pins
    bus = FourWire(
        SPI(wiring.pin("DISPLAY_SCK"), wiring.pin("DISPLAY_MOSI")),
        command=wiring.pin("DISPLAY_DC"),
        chip_select=wiring.optional_pin("DISPLAY_CS"),
        reset=wiring.optional_pin("DISPLAY_RESET"),
    )
    display: BusDisplay = ST7789(
        bus,
        width=wiring.number("DISPLAY_WIDTH", 240, 1, 320),
        height=wiring.number("DISPLAY_HEIGHT", 240, 1, 320),
        rowstart=wiring.number("DISPLAY_ROWSTART", 0, 0, 320),
        colstart=wiring.number("DISPLAY_COLSTART", 0, 0, 320),
        rotation=_rotation(wiring),
        backlight_pin=wiring.optional_pin("DISPLAY_BACKLIGHT"),
    )
    return display
