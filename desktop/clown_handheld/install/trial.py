"""Finds the faults in a board's settings, by giving them to the drive's own code."""

import io
import re

from ..boards import wiring_of
from ..boards.stubs import Stub, read_stub
from ..hardware.displays import Panel, is_wired
from ..hardware.setup import settings_file
from ..hardware.setup.wiring import KEYS, Wiring, WiringError
from ..simulator.simulator import Simulator

_ANY_BOARD = "pybadge"
_LONGEST_START_S = 10
_NAMES_PINS = re.compile(r"BUTTON_\w+|DISPLAY_(SCK|MOSI|DC|CS|SCL|SDA|RESET|BACKLIGHT)")


def find_faults(board_id: str, settings: bytes) -> list[str]:
    """List the faults, in the board's own words.

    A board stops at the first fault that leaves it no screen, so each part is also tried alone.
    """
    wiring, stub = wiring_of(board_id, settings), read_stub(board_id)
    has_own_screen = stub and stub.has_screen and not is_wired(wiring)
    panel = None if has_own_screen else Panel(wiring)
    faults = wiring.problems + _faults_apart_from_wiring(settings)
    if stub:
        lacking = _lacking_bus(stub, panel) if panel and is_wired(wiring) else []
        faults += _unknown_pins(wiring) + (lacking or _notices_at_start(board_id, settings))
    return list(dict.fromkeys(faults))


def _faults_apart_from_wiring(settings: bytes) -> list[str]:
    faults: list[str] = []
    try:
        typed = settings_file.parse(io.BytesIO(settings), faults)
    except ValueError as error:
        return [f"settings.toml {error}"]
    lines = "".join(f"CLOWN_{key} = {value}\n" for key, value in typed.items() if key not in KEYS)
    return faults + (_notices_at_start(_ANY_BOARD, lines.encode()) if lines else [])


def _lacking_bus(stub: Stub, panel: Panel) -> list[str]:
    bus, module = ("I2C", "i2cdisplaybus") if panel.on_i2c else ("SPI", "fourwire")
    if module in stub.modules:
        return []
    return [f"This board's CircuitPython has no {module}, so it cannot drive a display over {bus}."]


def _unknown_pins(wiring: Wiring) -> list[str]:
    faults = []
    for key in filter(_NAMES_PINS.fullmatch, wiring.typed):
        try:
            for name in wiring.pin_names(key):
                if not wiring.find(name):
                    wiring.claim(key, name)  # which refuses it
        except WiringError as error:
            faults.append(str(error))
    return faults


def _notices_at_start(board_id: str, settings: bytes) -> list[str]:
    with Simulator(board_id, settings=settings, draw=False) as board:
        for _ in range(_LONGEST_START_S):
            board.wait(1000)
            status = board.status()
            if status["awaits"] or status["screen"] == "console":
                break
    return list(status["notices"])
