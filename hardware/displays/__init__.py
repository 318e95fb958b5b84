"""Which display the wiring describes. The modules in here open it."""

from ..setup.wiring import Wiring

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from busdisplay import BusDisplay

    # Opens it, and tells whether it dims without going dark, and whether it is an OLED.
    Opener = Callable[[], tuple[BusDisplay, bool, bool]]

# Its driver, its memory order (0 for an OLED), and the usual width, height, kHz, BGR and inversion.
CONTROLLERS = {
    "ST7789": ("adafruit_st7789", 0xC0, 240, 240, 24_000, True, True),
    "ST7735R": ("adafruit_st7735r", 0xC0, 160, 128, 24_000, True, False),
    "ILI9341": ("adafruit_ili9341", 0x30, 320, 240, 24_000, False, False),
    "SSD1306": ("adafruit_displayio_ssd1306", 0, 128, 64, 4000, False, False),
    "SH1106": ("adafruit_displayio_sh1106", 0, 128, 64, 4000, False, False),
}
_MEMORY = {"ST7789": (240, 320), "ST7735R": (132, 162), "ILI9341": (320, 240)}  # at rotation 0
# The rotation, first row and first column of the usual module of that size.
_PLACES = {
    "ST7789 240x135": (270, 40, 53),
    "ST7789 280x240": (270, 20, 0),
    "ST7789 320x170": (270, 0, 35),
    "ST7789 320x172": (270, 0, 34),
    "ST7789 320x240": (270, 0, 0),
    "ST7789 240x320": (0, 0, 0),
    "ST7735R 160x128": (90, 0, 0),
    "ST7735R 128x128": (270, 3, 2),
    "ILI9341 240x320": (90, 0, 0),
    "SH1106 128x64": (0, 0, 2),
}


class Panel:
    """A display that is wired to the board."""

    def __init__(self, wiring: Wiring) -> None:
        self.on_i2c = _is_on_i2c(wiring)
        inherited = wiring.inherited.get("DISPLAY_CONTROLLER")
        self.controller = _controller(wiring, inherited or ("SSD1306" if self.on_i2c else "ST7789"))
        if self.controller != (inherited or "ST7789"):
            _disinherit(wiring, "ROTATION ROWSTART COLSTART WIDTH HEIGHT KHZ BGR INVERT")
        self.driver, self.order, width, height, khz, bgr, invert = CONTROLLERS[self.controller]
        self.width = wiring.number("DISPLAY_WIDTH", width, 1, 320 if self.order else width)
        self.height = wiring.number("DISPLAY_HEIGHT", height, 1, 320 if self.order else height)
        place = _PLACES.get(f"{self.controller} {self.width}x{self.height}")
        if place and ("DISPLAY_WIDTH" in wiring.typed or "DISPLAY_HEIGHT" in wiring.typed):
            _disinherit(wiring, "ROTATION ROWSTART COLSTART")
        degrees, row, column = place or (0, 0, 0)
        self.rotation = rotation(wiring, degrees, 90 if self.order else 180)
        columns, rows = _MEMORY.get(self.controller, (width, height))
        if self.rotation % 180:
            columns, rows = rows, columns
        if self.width > columns or self.height > rows:
            wiring.problems.append(
                f"With this CLOWN_DISPLAY_ROTATION, an {self.controller} shows at most"
                f" {columns}x{rows}. Change that, or CLOWN_DISPLAY_WIDTH and _HEIGHT."
            )
        self.row = wiring.number("DISPLAY_ROWSTART", row, 0, 320)
        self.column = wiring.number("DISPLAY_COLSTART", column, 0, 320)
        self.bgr = wiring.switch("DISPLAY_BGR", bgr)
        self.invert = wiring.switch("DISPLAY_INVERT", invert)
        speeds = (400, 100, 1000) if self.on_i2c else (khz, 1000, 80_000)
        self.hertz = 1000 * wiring.number("DISPLAY_KHZ", *speeds)


def is_wired(wiring: Wiring) -> bool:
    return bool(wiring.words("DISPLAY_SCK")) or _is_on_i2c(wiring)


def rotation(wiring: Wiring, default: int, step: int) -> int:
    typed = "".join(wiring.words("DISPLAY_ROTATION")) or str(default)
    allowed = range(0, 360, step)
    if typed.isdigit() and int(typed) in allowed:
        return int(typed)
    wiring.complain("DISPLAY_ROTATION", ", ".join(map(str, allowed)))
    return default


def _is_on_i2c(wiring: Wiring) -> bool:
    return bool(wiring.words("DISPLAY_SCL") or wiring.words("DISPLAY_SDA"))


def _disinherit(wiring: Wiring, names: str) -> None:
    """What a kit says of its own display does not pass to another."""
    for name in names.split():
        wiring.inherited.pop("DISPLAY_" + name, "")


def _controller(wiring: Wiring, usual: str) -> str:
    typed = "".join(wiring.words("DISPLAY_CONTROLLER")) or usual
    for name in CONTROLLERS:
        if typed.startswith(name.rstrip("R")):  # a last letter only names a revision
            return name
    wiring.complain("DISPLAY_CONTROLLER", ", ".join(sorted(CONTROLLERS)))
    return usual
