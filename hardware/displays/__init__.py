"""Which display the wiring describes. The modules in here open it."""

from micropython import const

from ..setup.wiring import Wiring

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from busdisplay import BusDisplay

    # It opens the display, and tells whether that dims without going dark, and is an OLED.
    Opener = Callable[[], tuple[BusDisplay, bool, bool]]

_LONGEST_SIDE = const(320)
_OLED_ROWS = const(64)
_PLACE_KEYS = const(("ROTATION", "ROWSTART", "COLSTART"))


class Controller:
    """A controller's `memory` in columns and rows, and the settings of its usual module."""

    def __init__(
        self,
        memory: tuple[int, int],
        size: tuple[int, int] = (128, _OLED_ROWS),
        is_oled: bool = False,
        memory_order: int = 0xC0,  # This is MADCTL at rotation 0, as in Adafruit's drivers.
        bgr: bool = False,
        invert: bool = False,
        wake_ms: int = 120,  # It needs so long after the command that ends its sleep.
    ) -> None:
        self.memory, self.size, self.is_oled = memory, size, is_oled
        self.memory_order, self.bgr, self.invert, self.wake_ms = memory_order, bgr, invert, wake_ms


CONTROLLERS = {
    "ST7789": Controller((240, 320), size=(240, 240), bgr=True, invert=True, wake_ms=10),
    "ST7735R": Controller((132, 162), size=(160, 128), bgr=True),
    "ILI9341": Controller((320, 240), size=(320, 240), memory_order=0x30),
    "SSD1306": Controller((128, 64), is_oled=True),
    "SH1106": Controller((132, 64), is_oled=True),
    "SH1107": Controller((128, 128), is_oled=True),
}
# The rotation, first row and first column of the usual module of each size.
PLACES = {
    "ST7789 240x135": (270, 40, 53),
    "ST7789 240x240": (0, 80, 0),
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
_BLUE_FIRST = const("ST7735R 128x128")  # This glass has its colours the other way round.


class Panel:
    """The settings of a display that is wired to the board."""

    def __init__(self, wiring: Wiring) -> None:
        self.on_i2c = _is_on_i2c(wiring)
        inherited = wiring.inherited.get("DISPLAY_CONTROLLER")
        self.name = _controller_name(wiring, inherited or ("SSD1306" if self.on_i2c else "ST7789"))
        if self.name != (inherited or "ST7789"):
            _disinherit(wiring, _PLACE_KEYS + ("WIDTH", "HEIGHT", "KHZ", "BGR", "INVERT"))
        self.controller = controller = CONTROLLERS[self.name]
        self._read_size(wiring)
        self.module = f"{self.name} {self.width}x{self.height}"
        self._read_place(wiring)
        self.bgr = wiring.switch("DISPLAY_BGR", controller.bgr and self.module != _BLUE_FIRST)
        self.invert = wiring.switch("DISPLAY_INVERT", controller.invert)
        if self.on_i2c:
            khz = wiring.number("DISPLAY_KHZ", 400, 100, 1000)
        else:
            khz = wiring.number("DISPLAY_KHZ", 4000 if controller.is_oled else 24_000, 1000, 80_000)
        self.hertz = 1000 * khz

    def _read_size(self, wiring: Wiring) -> None:
        controller = self.controller
        width, height = controller.size
        widest, tallest = controller.memory if controller.is_oled else (_LONGEST_SIDE,) * 2
        self.width = wiring.number("DISPLAY_WIDTH", width, 1, widest)
        self.height = wiring.number("DISPLAY_HEIGHT", height, 1, tallest)
        if controller.is_oled:  # The one-bit pictures have no more rows.
            self.height = min(self.height, _OLED_ROWS)

    def _read_place(self, wiring: Wiring) -> None:
        place = PLACES.get(self.module)
        width, height = self.controller.size
        kit_width = int(wiring.inherited.get("DISPLAY_WIDTH", width))
        kit_height = int(wiring.inherited.get("DISPLAY_HEIGHT", height))
        if place and (self.width, self.height) != (kit_width, kit_height):
            _disinherit(wiring, _PLACE_KEYS)
        degrees, row, column = place or (0, 0, 0)
        self.rotation = rotation(wiring, degrees, 180 if self.controller.is_oled else 90)
        columns, rows = self.controller.memory
        if self.rotation % 180:
            columns, rows = rows, columns
        if self.width > columns or self.height > rows:
            wiring.problems.append(
                f"With this CLOWN_DISPLAY_ROTATION, an {self.name} shows at most {columns}x{rows}."
                " Change that, or CLOWN_DISPLAY_WIDTH and _HEIGHT."
            )
        self.row = wiring.number("DISPLAY_ROWSTART", row, 0, _LONGEST_SIDE)
        self.column = wiring.number("DISPLAY_COLSTART", column, 0, _LONGEST_SIDE)


def is_wired(wiring: Wiring) -> bool:
    """Tell whether the display is wired to pins, and so is not the one that the firmware opens."""
    return bool(wiring.words("DISPLAY_SCK")) or _is_on_i2c(wiring)


def rotation(wiring: Wiring, default: int = 0, step: int = 90) -> int:
    """Return the rotation in degrees, which must be a multiple of `step`."""
    typed = "".join(wiring.words("DISPLAY_ROTATION")) or str(default)
    allowed = range(0, 360, step)
    if typed.isdigit() and int(typed) in allowed:
        return int(typed)
    wiring.complain("DISPLAY_ROTATION", ", ".join(map(str, allowed)))
    return default


def _is_on_i2c(wiring: Wiring) -> bool:
    return bool(wiring.words("DISPLAY_SCL") or wiring.words("DISPLAY_SDA"))


def _disinherit(wiring: Wiring, names: tuple[str, ...]) -> None:
    """Drop what a kit says of its own display, since the owner has another."""
    for name in names:
        wiring.inherited.pop("DISPLAY_" + name, "")


def _controller_name(wiring: Wiring, usual: str) -> str:
    typed = "".join(wiring.words("DISPLAY_CONTROLLER")) or usual
    for name in CONTROLLERS:
        if typed.startswith(name.rstrip("R")):  # A last letter only names a revision.
            return name
    wiring.complain("DISPLAY_CONTROLLER", ", ".join(sorted(CONTROLLERS)))
    return usual
