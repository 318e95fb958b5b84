"""The boards and kits that can be simulated. Their facts are independent of the drive's files."""

import difflib
import io
import json
import runpy
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from .. import SOURCES, ClownError
from ..hardware.displays import Panel, is_wired
from ..hardware.setup.wiring import Wiring
from .stubs import board_ids, facts_of, read_stub

Facts = dict[str, Any]

BOARDS: dict[str, Facts] = json.loads(Path(__file__).with_name("boards.json").read_text())
# Each has the set-up with which its maker's own code drives it.
KITS: dict[str, Facts] = json.loads(Path(__file__).with_name("kits.json").read_text())
# The others stand for any board that has no profile.
SUPPORTED = sorted(path.stem for path in (SOURCES / "hardware" / "boards").glob("*.toml"))
BUTTONS = ("A", "B", "UP", "DOWN", "LEFT", "RIGHT", "START", "SELECT")
OLEDS = ("SSD1306", "SH1106")

_MEMORY = {"ST7735R": [132, 162], "SSD1306": [128, 64], "SH1106": [132, 64]}  # others: 240 by 320
_MODULE_PINS = ("sck", "mosi", "dc", "cs", "scl", "sda", "backlight")
# Beside a kit's name, these do not describe another module, and so can be wrong for it.
_TUNING = ("ROTATION", "ROWSTART", "COLSTART", "BGR", "INVERT", "KHZ", "BACKLIGHT")


class Pin:
    """For the drive's `Wiring`, which knows a pin by the name of its type."""


def bare_board(board_id: str) -> Facts:
    """Return a board's facts with nothing attached: from boards.json, or else from its stub."""
    if board_id in BOARDS:
        return BOARDS[board_id]
    if stub := read_stub(board_id):
        return facts_of(stub)
    similar = difflib.get_close_matches(board_id.lower(), board_ids()) or SUPPORTED
    raise ClownError(f"unknown board '{board_id}'; try one of {', '.join(similar)}")


def board_facts(board_id: str, settings: bytes | None) -> Facts:
    """A board with the kit, display, buttons and buzzer that its settings describe."""
    facts: Facts = {**bare_board(board_id), "module": None, "board_id": board_id}
    wiring = wiring_of(board_id, settings)
    if wiring.kit in KITS:
        facts |= KITS[wiring.kit]
    described = {key[8:] for key in wiring.typed if key.startswith("DISPLAY_")}
    if wiring.kit in KITS and "KIT" in _read_as_the_drive_does(settings):
        described -= set(_TUNING)
    if described and is_wired(wiring):
        facts["module"] = _described_module(wiring)
    facts["keys"] = _keys(facts["keys"], wiring)
    if "SPEAKER" in wiring.typed:
        facts["speaker"] = wiring.typed["SPEAKER"].replace("BOARD.", "") or facts["speaker"]
    return facts


def wiring_of(board_id: str, settings: bytes | None) -> Wiring:
    """As the drive will see it."""
    board = SimpleNamespace(board_id=board_id)
    for names in bare_board(board_id)["pins"].split():
        vars(board).update(dict.fromkeys(names.split("="), Pin()))
    return Wiring(board, _read_as_the_drive_does(settings), [], SOURCES.as_posix())


def buttons_of(facts: Facts) -> list[str]:
    present = {button for button, _ in facts["keys"].values()}
    present |= set(facts["shift_register"]["buttons"] if facts["shift_register"] else ())
    present |= {"UP", "DOWN", "LEFT", "RIGHT"} if facts["stick"] else set()
    return [button for button in BUTTONS if button in present]


def _described_module(wiring: Wiring) -> Facts:
    panel = Panel(wiring)
    pins = {name: _pins(wiring, f"DISPLAY_{name.upper()}") for name in _MODULE_PINS}
    address = "".join(wiring.words("DISPLAY_ADDRESS"))
    return {name: pin[0] for name, pin in pins.items() if pin} | {
        "controller": panel.controller,
        "memory": _MEMORY.get(panel.controller, [240, 320]),
        "width": panel.width,
        "height": panel.height,
        "rotation": panel.rotation,
        "order": panel.order | (0 if panel.bgr else 8),
        "column": 0 if panel.controller == "SSD1306" else panel.column,
        "row": panel.row,
        "inverted": panel.invert,
        "lit_when_low": "LOW" in wiring.words("DISPLAY_BACKLIGHT"),
        "address": 0x3D if address.endswith(("3D", "61", "7A")) else 0x3C,
    }


def _keys(fitted: Facts, wiring: Wiring) -> Facts:
    """A button has to come off a pin that is given to a display."""
    displays = [key for key in wiring.typed if key.startswith("DISPLAY_")]
    taken = {pin for key in displays for pin in _pins(wiring, key)}
    keys = {pin: key for pin, key in fitted.items() if pin not in taken}
    for button in BUTTONS:
        if (key := f"BUTTON_{button}") in wiring.typed:
            for pin in _pins(wiring, key):
                _, level = keys.get(pin, (button, "HIGH" in wiring.words(key)))
                keys[pin] = [button, level]
    return keys


def _pins(wiring: Wiring, key: str) -> list[str]:
    return [name.split(".")[-1] for name in wiring.pin_names(key)]


def _read_as_the_drive_does(settings: bytes | None) -> dict[str, str]:
    reader = runpy.run_path(
        str(SOURCES / "hardware" / "setup" / "settings_file.py"),
        {"open": lambda *_: io.BytesIO(settings or b"")},
    )
    return reader["read"]("", []) or {}
