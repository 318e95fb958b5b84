"""Opens the parts that only some boards have."""

import keypad
from digitalio import DigitalInOut
from microcontroller import Pin
from micropython import const

from ..lights import Lights
from ..speaker import Speaker
from .wiring import BUTTONS, SCAN_SECONDS, Wiring, WiringError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..battery import Battery
    from ..buttons import Axis, Scanner
    from ..tones import Dac, Pwm

_MOST_NEOPIXELS = const(60)


def shift_register(wiring: Wiring, key: str) -> "list[Scanner]":
    names = wiring.words("SHIFT_BUTTONS")
    if not names or any(name not in BUTTONS and name != "-" for name in names):
        raise WiringError("CLOWN_SHIFT_BUTTONS is wrong. Allowed: - " + " ".join(BUTTONS))
    clock, data, latch = wiring.pins(key, 3)
    keys = keypad.ShiftRegisterKeys(
        clock=clock,
        data=data,
        latch=latch,
        key_count=len(names),
        value_when_pressed=True,
        interval=SCAN_SECONDS,
    )
    return [(keys, names)]


def stick(wiring: Wiring, key: str) -> "list[Axis]":
    from analogio import AnalogIn

    x, y = (AnalogIn(pin) for pin in wiring.pins(key, 2))
    return [(x, "LEFT", -1), (x, "RIGHT", 1), (y, "UP", -1), (y, "DOWN", 1)]


def speaker(wiring: Wiring) -> Speaker:
    return Speaker(wiring.open("SPEAKER", _tone_maker), wiring.open("SPEAKER_ENABLE", _output))


def lights(wiring: Wiring) -> Lights:
    names = [_button_on(wiring, pin) for pin in wiring.words("NEOPIXEL_KEYS")]
    count = wiring.number("NEOPIXEL_COUNT", len(names) or 1, 1, _MOST_NEOPIXELS)
    pixels = wiring.open("NEOPIXEL", _output)
    return Lights(
        pixels,
        (names + [""] * count)[:count] if pixels else [],
        wiring.open("NEOPIXEL_POWER", _output),
        wiring.open("RGB_LED", _rgb_led) or [],
        "LOW" in wiring.words("RGB_LED"),
    )


def gauge(wiring: Wiring) -> "Battery":
    from ..gauge import GaugedBattery

    if not hasattr(wiring.board, "I2C"):
        raise WiringError("CLOWN_BATTERY: this board has no board.I2C for a gauge. Name a pin.")
    return GaugedBattery(wiring.board.I2C())


def _button_on(wiring: Wiring, pin: str) -> str:
    """Return the name of the button on a pin, or "" if it has none."""
    for name in BUTTONS:
        if pin in wiring.words("BUTTON_" + name):
            return name
    return ""


def _tone_maker(wiring: Wiring, key: str) -> "Dac | Pwm":
    from ..tones import Dac, Pwm

    pin = wiring.pin(key)
    try:
        return Dac(pin)
    except (ImportError, ValueError):  # There is no DAC on this chip, or none on this pin.
        return Pwm(pin)


def _output(wiring: Wiring, key: str) -> DigitalInOut:
    return _held(wiring.pin(key), False)


def _rgb_led(wiring: Wiring, key: str) -> list[DigitalInOut]:
    return [_held(pin, "LOW" in wiring.words(key)) for pin in wiring.pins(key, 3)]


def _held(pin: Pin, level: bool) -> DigitalInOut:
    output = DigitalInOut(pin)
    output.switch_to_output(level)
    return output
