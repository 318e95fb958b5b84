"""Reads what circuitpython-stubs says of a board: its chip, its pins and its modules.

The stubs are made from CircuitPython's source for every board. They do not tell which way a button
is wired, so a simulated one goes to ground. Nor do they tell a screen's size: see screens.json.
"""

import json
import re
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import Any, NamedTuple

USUAL_SCREEN = (240, 135)
# The boards whose firmware is known to open a screen of another size.
_SCREENS = {
    board_id: tuple(map(int, size.split("x")))
    for size, boards in json.loads(Path(__file__).with_name("screens.json").read_text()).items()
    for board_id in boards
}

_PLATFORMS = {"espressif": "Espressif", "nordic": "nRF52840", "stm": "STM32F4"}
_SAMD51_NVM = 8192  # the stubs give the SAMD21's size for both
_NRF_PAGE = 4096
# The simulator has stand-ins for these, and a firmware may be built without them.
_OPTIONAL_MODULES = (
    "analogio audiocore audioio audiopwmio bitmaptools busdisplay displayio fourwire"
    " i2cdisplaybus keypad neopixel_write nvm pwmio terminalio traceback vectorio zlib"
)
_BUTTON = re.compile(r"(USER_|KNOB_|ENCODER_)?(BUTTON|BTN|SWITCH|SW|KEY|BOOT)_?(?P<label>\w*)")
_NO_BUTTON = re.compile(r"BUTTONS|KEYBOARD.*|.*_(LATCH|OUT|CLOCK|BAT|PWR|AXIS_.|L_R|UP_DOWN)")
_ARROWS = ("UP", "DOWN", "LEFT", "RIGHT")
_OTHER_BUTTONS = ("A", "B", "START", "SELECT")
_GPIO = re.compile(r"GPIO\d+")
_DISPLAY_PIN = re.compile(r"(TFT|LCD|OLED|DISP|DISPLAY)_(CS|DC|RST|RESET|BL|LITE|BACKLIGHT)")


class Stub(NamedTuple):
    board_id: str
    name: str
    platform: str  # as sys.platform gives it
    nvm_size: int
    modules: frozenset[str]
    pins: dict[str, str]  # the chip's name for each of the board's, such as GPIO4 for SDA
    buses: tuple[str, ...]  # such as I2C, for board.I2C()
    has_screen: bool  # built in, and not e-paper

    def aliases(self) -> list[list[str]]:
        """List the names of each pin."""
        names: dict[str, list[str]] = {}
        for name, chip_pin in self.pins.items():
            names.setdefault(chip_pin, []).append(name)
        return list(names.values())


@cache
def _stub_files() -> dict[str, Path]:
    folder = metadata.distribution("circuitpython-stubs").locate_file("board_definitions")
    return {path.parent.name: path for path in sorted(Path(str(folder)).glob("*/__init__.pyi"))}


def board_ids() -> list[str]:
    """List every board that the stubs describe."""
    return list(_stub_files())


@cache
def read_stub(board_id: str) -> Stub | None:
    """Return what the stubs say of a board, or None if they do not know it."""
    if board_id not in _stub_files():
        return None
    text = _stub_files()[board_id].read_text(encoding="utf-8")
    head = dict(re.findall(r"(?m)^ - ([\w ]+): (.*)", text))
    modules = frozenset(head["Included modules"].split(", "))
    platform = _platform(head["port"], modules)
    nvm_size = int(head["NVM size"]) if "nvm" in modules and head["NVM size"].isdigit() else 0
    pins = dict(re.findall(r"(?m)^(\w+): microcontroller\.Pin +# (\w+)", text))
    # A pin that the board's source gives through a macro is listed only in a comment.
    by_macro = re.findall(r"MP_QSTR_(\w+)\), MP_ROM_PTR\(((?:CIRCUITPY_BOARD|DEFAULT)_\w+)", text)
    return Stub(
        board_id=board_id,
        name=re.findall(r"Board stub for (.*)", text)[0],
        platform=platform,
        nvm_size=_SAMD51_NVM if nvm_size and "SAMD51" in platform else nvm_size,
        modules=modules,
        pins=pins | dict(by_macro),
        buses=tuple(re.findall(r"(?m)^def (\w+)\(\)", text)),
        has_screen=bool(re.search(r"DISPLAY: displayio\.Display|MP_QSTR_DISPLAY\)", text))
        and "epaper" not in board_id,
    )


def _platform(port: str, modules: frozenset[str]) -> str:
    """Name the chip. Where a port has two, a module that only one of them gets tells which."""
    if port == "raspberrypi":
        return "RP2040" if "alarm" in modules else "RP2350"
    if port == "atmel-samd":
        return "MicroChip SAMD51" if modules & {"samd", "audiomixer"} else "Atmel SAMD21"
    return _PLATFORMS.get(port, port)


def facts_of(stub: Stub) -> dict[str, Any]:
    """Describe a board for the simulator, in the form of an entry of boards.json."""

    def pin_named(*names: str) -> str | None:
        return next((name for name in names if name in stub.pins), None)

    has_dac = "audioio" in stub.modules and "SAMD" in stub.platform
    dac = [name for name, pin in stub.pins.items() if has_dac and pin in ("PA02", "PA05")]
    return {
        "name": stub.name,
        "platform": stub.platform,
        "display": list(_SCREENS.get(stub.board_id, USUAL_SCREEN)) if stub.has_screen else None,
        "keys": _keys(stub),
        "shift_register": None,
        "stick": None,
        "speaker": pin_named("SPEAKER", "BUZZER", "AUDIO"),
        "amplifier": pin_named("SPEAKER_ENABLE"),
        "dac": dac,
        "no_pwm": [name for name in dac if stub.pins[name] == "PA02"],
        "neopixel": pin_named("NEOPIXEL"),
        "neopixel_power": pin_named("NEOPIXEL_POWER"),
        "rgb_led": [],
        "battery": None,
        "gauge": None,
        "nvm": {
            "size": stub.nvm_size,
            "erase_unit": _NRF_PAGE if stub.platform.startswith("nRF") else stub.nvm_size,
            "blank": 0 if stub.platform == "Espressif" else 0xFF,
        },
        "lacks": [module for module in _OPTIONAL_MODULES.split() if module not in stub.modules],
        "pins": " ".join("=".join(names) for names in stub.aliases()),
        "gpio": {name: int(pin[4:]) for name, pin in stub.pins.items() if _GPIO.fullmatch(pin)},
        "objects": list(stub.buses),
        "display_pins": [
            names[0]
            for names in stub.aliases()
            if stub.has_screen and any(map(_DISPLAY_PIN.fullmatch, names))
        ],
    }


def _keys(stub: Stub) -> dict[str, list[object]]:
    """Put a button on each pin that is named as one. Those with no plain label come last."""
    keys: dict[str, str] = {}
    unlabelled = []
    for names in stub.aliases():
        labels = {label: name for name in names if (label := _label(name)) is not None}
        plain = labels.keys() & {*_ARROWS, *_OTHER_BUTTONS} - set(keys.values())
        if plain:
            keys[labels[min(plain)]] = min(plain)
        elif labels:
            unlabelled.append(next(iter(labels.values())))
    free = [button for button in _OTHER_BUTTONS if button not in keys.values()]
    keys |= zip(unlabelled, free, strict=False)
    if "A" not in keys.values():  # Then SELECT, or the like, must do.
        others = [pin for pin in keys if keys[pin] not in _ARROWS]
        keys |= dict.fromkeys(others[:1], "A")
    return {pin: [button, False] for pin, button in keys.items()}


def _label(pin_name: str) -> str | None:
    """Return what a button's pin is called, such as UP for SW_UP, or None for any other pin."""
    if pin_name in _ARROWS:
        return pin_name
    button = _BUTTON.fullmatch(pin_name)
    is_button = button and not _NO_BUTTON.fullmatch(pin_name) and pin_name[:3] not in ("SWD", "SWC")
    return button["label"] if button and is_button else None
