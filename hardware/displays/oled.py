"""Starts an OLED. The commands and their values are those of the controllers' data sheets."""

from busdisplay import BusDisplay
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from fourwire import FourWire
    from i2cdisplaybus import I2CDisplayBus

    from . import Panel

_SET_COLUMNS = const(0x21)
_SET_PAGES = const(0x22)
_SET_CONTRAST = const(0x81)
_SHOW_MEMORY = const(0xA4)
_PLAIN = const(0xA6)
_INVERT = const(0xA7)
_SET_LINE_COUNT = const(0xA8)
_OFF = const(0xAE)

_START_UP = {
    "SSD1306": (
        b"\x20\x00"  # Go on to the next page at the end of one.
        b"\xa1\xc8"  # Mirror the columns and the rows, as modules are built.
        b"\xd3\x00\x40"  # Begin at the first line.
        b"\xd5\x80"  # Set the clock.
        b"\xd9\xf1"  # Set the pre-charge periods.
        b"\xda\x12"  # The rows' pins alternate.
        b"\xdb\x40"  # Set the level of rows that are not selected.
        b"\x8d\x14"  # Start the charge pump.
    ),
    "SH1106": (
        b"\xa1\xc8"  # Mirror the columns and the rows, as modules are built.
        b"\xd3\x00\x40"  # Begin at the first line.
        b"\xd5\x80"  # Set the clock.
        b"\xd9\x1f"  # Set the pre-charge periods.
        b"\xda\x12"  # The rows' pins alternate.
        b"\xdb\x40"  # Set the level of rows that are not selected.
        b"\xad\x8b\x33"  # Start the charge pump, at 9 V.
    ),
    "SH1107": (
        b"\x20"  # Address it by pages.
        b"\xa0\xc0"  # Mirror nothing.
        b"\xd3\x60\xdc\x00"  # A glass of 64 lines is on the middle ones of its 128.
        b"\xd9\x22"  # Set the pre-charge periods.
        b"\xdb\x35"  # Set the level of lines that are not selected.
    ),
}


def open_oled(bus: "FourWire | I2CDisplayBus", panel: "Panel") -> BusDisplay:
    """Return the display, which stays dark until it is given a brightness."""
    commands = _START_UP[panel.name] + bytes(
        [_SET_LINE_COUNT, panel.height - 1, _SHOW_MEMORY, _INVERT if panel.invert else _PLAIN]
    )
    by_pages = panel.name != "SSD1306"  # Only that one can fill a window, and it needs no offsets.
    lies_on_its_side = panel.name == "SH1107"
    return BusDisplay(
        bus,
        # An OLED takes a command's data as further commands, so one step carries them all.
        bytes([_OFF, len(commands)]) + commands,
        width=panel.width,
        height=panel.height,
        rowstart=panel.row if by_pages else 0,
        colstart=panel.column if by_pages else 0,
        rotation=panel.rotation + 90 * lies_on_its_side,
        color_depth=1,
        grayscale=True,
        pixels_in_byte_share_row=False,
        data_as_commands=True,
        single_byte_bounds=True,
        SH1107_addressing=by_pages,
        set_column_command=_SET_COLUMNS,
        set_row_command=_SET_PAGES,
        brightness_command=_SET_CONTRAST,
        brightness=0,
        auto_refresh=False,
    )
