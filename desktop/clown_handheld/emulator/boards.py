"""How the boards that can be emulated are wired. Pins are GPIO numbers."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Wiring:
    flash_size: int
    spi: int
    cs: int
    dc: int
    backlight: int
    quarter_turns: int  # anticlockwise, from the panel's memory to what the player sees
    battery: int  # the ADC's channel, behind a divider of three
    gpio: dict[str, int]  # the pins that have other names than GP0 to GP28


WIRINGS = {
    "raspberry_pi_pico": Wiring(
        flash_size=2 << 20,
        spi=1,
        cs=9,
        dc=8,
        backlight=13,
        quarter_turns=1,
        battery=3,
        gpio={"A0": 26, "A1": 27, "A2": 28, "GP26_A0": 26, "GP27_A1": 27, "GP28_A2": 28},
    ),
    "pimoroni_picosystem": Wiring(
        flash_size=16 << 20,
        spi=0,
        cs=5,
        dc=9,
        backlight=12,
        quarter_turns=0,
        battery=0,
        gpio={
            "TX": 0,
            "RX": 1,
            "AUDIO": 11,
            "SW_Y": 16,
            "SW_X": 17,
            "SW_A": 18,
            "SW_B": 19,
            "SW_DOWN": 20,
            "SW_RIGHT": 21,
            "SW_LEFT": 22,
            "SW_UP": 23,
        },
    ),
}


def gpio_of(wiring: Wiring, name: str) -> int | None:
    """None for a name that is no free pin, which the drive will report."""
    return ({f"GP{number}": number for number in range(29)} | wiring.gpio).get(name)
