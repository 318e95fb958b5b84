"""Opens buttons, speaker, lights and battery as the wiring says. A faulty one is left out.

What not every board has is opened in extras.py, which is loaded only where it is needed.
"""

import sys

from digitalio import DigitalInOut
from microcontroller import Pin
from micropython import const

from ..battery import NO_BATTERY_BELOW, Battery, DividedBattery
from ..lights import Lights
from ..speaker import Speaker
from .wiring import BUTTONS, SCAN_SECONDS, Wiring, WiringError

try:
    import keypad
except ImportError:
    raise WiringError("This board's CircuitPython has no keypad module, which Clown needs.")

from ..buttons import Buttons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..buttons import Axis, Scanner

_USUAL_DIVIDER = const(2)
_LOW_LITHIUM_MILLIVOLTS = const(3450)


def open_buttons(wiring: Wiring) -> Buttons:
    scanners: list[Scanner] = []
    axes: list[Axis] = []
    if wiring.words("SHIFT_REGISTER") or wiring.words("STICK"):
        from . import extras

        scanners = wiring.open("SHIFT_REGISTER", extras.shift_register) or []
        axes = wiring.open("STICK", extras.stick) or []
    scanners += _scan_pins(wiring)
    found = [name for _, names in scanners for name in names] + [name for _, name, _ in axes]
    names = [name for name in BUTTONS if name in found and not wiring.removed("BUTTON_" + name)]
    return Buttons(names, wiring.open("LABELS", _labels) or {}, scanners, axes)


def open_speaker(wiring: Wiring) -> Speaker:
    if not (wiring.words("SPEAKER") or wiring.words("SPEAKER_ENABLE")):
        return Speaker(None, None)
    from . import extras

    return extras.speaker(wiring)


def open_lights(wiring: Wiring) -> Lights:
    if not (wiring.words("NEOPIXEL") or wiring.words("RGB_LED")):
        return Lights(None, [], None, [], False)
    from . import extras

    return extras.lights(wiring)


def open_battery(wiring: Wiring) -> Battery:
    battery = wiring.open("BATTERY", _measured_battery) or Battery()
    battery.low_millivolts = wiring.number(
        "BATTERY_LOW", _LOW_LITHIUM_MILLIVOLTS, NO_BATTERY_BELOW, 20_000
    )
    return battery


def _scan_pins(wiring: Wiring) -> "list[Scanner]":
    """Return one scanner for any buttons to ground, and one for any to 3.3 V."""
    by_level: dict[bool, list[tuple[str, Pin]]] = {}
    for name in BUTTONS:
        key = "BUTTON_" + name
        for pin in wiring.open(key, _button_pins) or ():
            by_level.setdefault("HIGH" in wiring.words(key), []).append((name, pin))
    scanners: list[Scanner] = []
    for level, keys in by_level.items():
        pins = [pin for _, pin in keys]
        scanner = keypad.Keys(pins, value_when_pressed=level, interval=SCAN_SECONDS)
        scanners.append((scanner, [name for name, _ in keys]))
    return scanners


def _button_pins(wiring: Wiring, key: str) -> list[Pin]:
    pins = [wiring.claim(key, word) for word in wiring.pin_names(key)]
    for pin in pins:
        DigitalInOut(pin).deinit()  # Find a pin that is taken now, while its key is known.
    words = wiring.words(key)
    # That chip's pull-downs can stick, which is its erratum E9.
    if sys.platform == "RP2350" and "HIGH" in words and "PULLED" not in words:
        wiring.problems.append(
            f"CLOWN_{key}: on an RP2350 a button to 3.3 V can stick. Wire it to ground, or add"
            ' a pull-down of 8.2 kOhm or less and write "high pulled".'
        )
    return pins


def _labels(wiring: Wiring, key: str) -> dict[str, str]:
    pairs = [word.split(":") for word in wiring.words(key)]
    if any(len(pair) != 2 or pair[0] not in BUTTONS for pair in pairs):
        raise WiringError('CLOWN_LABELS is wrong. Allowed: pairs like "A:1 START:X".')
    return {button: label for button, label in pairs}  # noqa: C416


def _measured_battery(wiring: Wiring, key: str) -> Battery:
    if wiring.words(key) == ["MAX17048"]:
        from . import extras

        return extras.gauge(wiring)
    from analogio import AnalogIn

    divider = wiring.number("BATTERY_DIVIDER", _USUAL_DIVIDER, 1, 10)
    return DividedBattery(AnalogIn(wiring.pin(key)), divider)
