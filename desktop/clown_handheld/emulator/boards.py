"""How the boards that can be emulated are wired. Pins are GPIO numbers."""

from dataclasses import dataclass, field

from ..boards import Facts

_ST7789 = {"controller": "ST7789", "memory": [240, 320], "inverted": True}


@dataclass(frozen=True)
class Wiring:
    flash_size: int
    battery: int  # the ADC's channel
    gpio: dict[str, int]  # the pins that have other names than GP0 to GP28
    built_in: Facts = field(default_factory=dict)  # its display, set up as by its firmware


WIRINGS = {
    "raspberry_pi_pico": Wiring(
        flash_size=2 << 20,
        battery=3,
        gpio={"A0": 26, "A1": 27, "A2": 28, "GP26_A0": 26, "GP27_A1": 27, "GP28_A2": 28},
    ),
    "pimoroni_picosystem": Wiring(
        flash_size=16 << 20,
        battery=0,
        gpio={"TX": 0, "RX": 1, "AUDIO": 11, "SW_Y": 16, "SW_X": 17, "SW_A": 18, "SW_B": 19}
        | {"SW_DOWN": 20, "SW_RIGHT": 21, "SW_LEFT": 22, "SW_UP": 23},
        built_in=_ST7789
        | {"width": 240, "height": 240, "order": 0x04, "column": 0, "row": 0}
        | {"sck": "GP6", "cs": "GP5", "dc": "GP9", "backlight": "GP12"},
    ),
    "adafruit_macropad_rp2040": Wiring(
        flash_size=8 << 20,
        battery=0,
        gpio={f"KEY{number}": number for number in range(1, 13)} | {"SPEAKER": 16},
        built_in={"controller": "SH1106", "memory": [132, 64]}
        | {"width": 128, "height": 64, "column": 2, "sck": "GP26", "cs": "GP22", "dc": "GP24"},
    ),
    # The drive has no profile for this one, and so learns its buttons.
    "heiafr_picomo_v2": Wiring(
        flash_size=2 << 20,
        battery=3,
        gpio={"SW_UP": 3, "SW_MID": 4, "SW_DOWN": 5, "SW_TOPR": 6, "SW_RIGHT": 7, "BUZZER": 11}
        | {"SW_LEFT": 22, "SW_TOPL": 23},
        built_in=_ST7789
        | {"width": 240, "height": 280, "order": 0x04, "column": 0, "row": 20}
        | {"sck": "GP18", "cs": "GP17", "dc": "GP16"},
    ),
    "lilygo_t_display_rp2040": Wiring(
        flash_size=4 << 20,
        battery=0,
        gpio={"BUTTON_L": 6, "BUTTON0": 6, "BUTTON_R": 7, "BUTTON1": 7},
        built_in=_ST7789
        | {"width": 240, "height": 135, "order": 0x68, "column": 40, "row": 53}
        | {"sck": "GP2", "cs": "GP5", "dc": "GP1", "backlight": "GP4", "power": "GP22"},
    ),
}


def gpio_of(wiring: Wiring, name: str | None) -> int | None:
    """Return a pin's number, or None for a name that is no free pin. The drive reports that."""
    return ({f"GP{number}": number for number in range(29)} | wiring.gpio).get(name or "")
