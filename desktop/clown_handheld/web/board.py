"""The board that the page is. It has no profile: settings.toml names its pins."""

import json
from pathlib import Path

import numpy as np

from ..boards import BOARDS, Facts
from ..drive.files import drive_files
from ..simulator import firmware
from ..simulator.compositor import font

MODEL = "pimoroni_picosystem"  # Its square screen suits a phone either way up.
_BUTTONS = ("A", "B", "UP", "DOWN", "LEFT", "RIGHT", "START")
_PINS = {f"BUTTON_{button}": button for button in _BUTTONS} | {
    "SPEAKER": "SPEAKER",
    "NEOPIXEL": "BULBS",
}

SETTINGS = "".join(f'CLOWN_{key} = "{pin}"\n' for key, pin in _PINS.items()).encode()
FACTS: Facts = BOARDS[MODEL] | {
    "board_id": "web_page",
    "name": "A web page",
    "pins": " ".join([*_PINS.values(), "DISPLAY_PIN"]),
    "display_pins": ["DISPLAY_PIN"],
    "objects": [],
    "keys": {button: [button, False] for button in _BUTTONS},
    "speaker": "SPEAKER",
    "neopixel": "BULBS",
    "rgb_led": None,
    "battery": None,
}


def board_files() -> dict[str, bytes]:
    """Return all that MicroPython sees: the drive, and the firmware's stand-ins in host/."""
    host = Path(__file__).with_name("host.py")
    modules = [
        host,
        host.with_name("family.py"),
        *sorted(Path(firmware.__file__).parent.glob("*.py")),
    ]
    glyphs = np.packbits(font.written(font.PRINTABLE), axis=1, bitorder="little")
    return {
        **drive_files(MODEL),
        "settings.toml": SETTINGS,
        "host/facts.json": json.dumps(FACTS).encode(),
        "host/font.bin": glyphs.tobytes(),
        **{
            f"host/{path.relative_to(host.parents[2]).as_posix()}": path.read_bytes()
            for path in modules
        },
    }
