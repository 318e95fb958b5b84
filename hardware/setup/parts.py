"""Opens buttons, speaker, lights and battery as the wiring says. A faulty one is left out."""

import sys

import board
import keypad
from analogio import AnalogIn
from digitalio import DigitalInOut
from microcontroller import Pin

from ..battery import NO_BATTERY_BELOW, Battery
from ..buttons import Buttons
from ..lights import Lights
from ..speaker import Dac, Pwm, Speaker
from .wiring import PIN_ERRORS, Wiring, WiringError, explain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from busio import I2C

    from ..buttons import Axis, Scanner

    Part = TypeVar("Part")

# In the order in which the speed game hands them out.
_BUTTONS = ("A", "B", "LEFT", "RIGHT", "UP", "DOWN", "SELECT", "START")
_SCAN_SECONDS = 0.005


def open_buttons(wiring: Wiring) -> Buttons:
    scanners = [_optional(wiring, "SHIFT_REGISTER", _shift_register)]
    wired = [(name, _optional(wiring, "BUTTON_" + name, _key_pins) or []) for name in _BUTTONS]
    for high in (False, True):  # one scanner has one polarity
        keys = [
            (name, pin)
            for name, pins in wired
            for pin in pins
            if ("HIGH" in wiring.words("BUTTON_" + name)) == high
        ]
        if keys:
            pins = [pin for _, pin in keys]
            scanner = keypad.Keys(pins, value_when_pressed=high, interval=_SCAN_SECONDS)
            scanners.append((scanner, [name for name, _ in keys]))
    working = [scanner for scanner in scanners if scanner]
    axes = _optional(wiring, "STICK", _stick) or []
    found = [name for _, names in working for name in names] + [name for _, name, _ in axes]
    names = [name for name in _BUTTONS if name in found and not wiring.removed("BUTTON_" + name)]
    return Buttons(names, _optional(wiring, "LABELS", _labels) or {}, working, axes)


def open_speaker(wiring: Wiring) -> Speaker:
    return Speaker(
        _optional(wiring, "SPEAKER", _driver), _optional(wiring, "SPEAKER_ENABLE", _output)
    )


def open_lights(wiring: Wiring) -> Lights:
    names = [_button_on(wiring, pin) for pin in wiring.words("NEOPIXEL_KEYS")]
    count = wiring.number("NEOPIXEL_COUNT", len(names) or 1, 1, 60)
    pixels = _optional(wiring, "NEOPIXEL", _output)
    return Lights(
        pixels,
        (names + [""] * count)[:count] if pixels else [""],
        _optional(wiring, "NEOPIXEL_POWER", _output),
        _optional(wiring, "RGB_LED", _rgb_led) or [],
        "LOW" in wiring.words("RGB_LED"),
    )


def open_battery(wiring: Wiring) -> Battery:
    return Battery(
        _optional(wiring, "BATTERY", _sensor),
        wiring.number("BATTERY_DIVIDER", 2, 1, 10),
        wiring.number("BATTERY_LOW", 3450, NO_BATTERY_BELOW, 20000),
    )


def _optional(wiring: Wiring, key: str, opener: "Callable[[Wiring, str], Part]") -> "Part | None":
    try:
        return opener(wiring, key) if wiring.words(key) else None
    except PIN_ERRORS as error:
        wiring.problems.append(explain(key, error))
        return None


def _key_pins(wiring: Wiring, key: str) -> list[Pin]:
    pins = [wiring.claim(key, word) for word in wiring.pin_names(key)]
    for pin in pins:
        DigitalInOut(pin).deinit()  # find a pin that is taken now, while its key is known
    words = wiring.words(key)
    if sys.platform == "RP2350" and "HIGH" in words and "PULLED" not in words:  # its erratum E9
        wiring.problems.append(
            f"CLOWN_{key}: on an RP2350 a button to 3.3 V can stick. Wire it to ground, or add"
            ' a pull-down of 8.2 kOhm or less and write "high pulled".'
        )
    return pins


def _button_on(wiring: Wiring, pin: str) -> str:
    for name in _BUTTONS:
        if pin in wiring.words("BUTTON_" + name):
            return name
    return ""


def _shift_register(wiring: Wiring, key: str) -> "Scanner":
    names = wiring.words("SHIFT_BUTTONS")
    if not names or any(name not in _BUTTONS and name != "-" for name in names):
        raise WiringError("CLOWN_SHIFT_BUTTONS is wrong. Allowed: - " + " ".join(_BUTTONS))
    clock, data, latch = wiring.pins(key, 3)
    keys = keypad.ShiftRegisterKeys(
        clock=clock,
        data=data,
        latch=latch,
        key_count=len(names),
        value_when_pressed=True,
        interval=_SCAN_SECONDS,
    )
    return keys, names


def _stick(wiring: Wiring, key: str) -> "list[Axis]":
    x, y = (AnalogIn(pin) for pin in wiring.pins(key, 2))
    return [(x, "LEFT", -1), (x, "RIGHT", 1), (y, "UP", -1), (y, "DOWN", 1)]


def _labels(wiring: Wiring, key: str) -> dict[str, str]:
    pairs = [word.split(":") for word in wiring.words(key)]
    if any(len(pair) != 2 or pair[0] not in _BUTTONS for pair in pairs):
        raise WiringError('CLOWN_LABELS is wrong. Allowed: pairs like "A:1 START:X".')
    return {pair[0]: pair[1] for pair in pairs}


def _driver(wiring: Wiring, key: str) -> Dac | Pwm:
    pin = wiring.pin(key)
    try:
        return Dac(pin)
    except (ImportError, ValueError):  # no DAC on this chip, or not on this pin
        return Pwm(pin)


def _output(wiring: Wiring, key: str) -> DigitalInOut:
    return _held(wiring.pin(key), False)


def _rgb_led(wiring: Wiring, key: str) -> list[DigitalInOut]:
    return [_held(pin, "LOW" in wiring.words(key)) for pin in wiring.pins(key, 3)]


def _held(pin: Pin, level: bool) -> DigitalInOut:
    output = DigitalInOut(pin)
    output.switch_to_output(level)
    return output


def _sensor(wiring: Wiring, key: str) -> "AnalogIn | I2C":
    if wiring.words(key) != ["MAX17048"]:
        return AnalogIn(wiring.pin(key))
    if not hasattr(board, "I2C"):
        raise WiringError("CLOWN_BATTERY: this board has no board.I2C for a gauge. Name a pin.")
    bus: I2C = board.I2C()
    return bus
