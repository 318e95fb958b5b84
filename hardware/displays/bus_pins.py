"""What to say when the chip refuses the pins of a display's bus."""

import sys

from ..setup.wiring import WiringError

# An RP2 has its buses only on certain pins. Each pair is a clock and its data.
SPI_PAIRS = "GP2 and GP3, GP6 and GP7, GP10 and GP11, GP14 and GP15, GP18 and GP19"
I2C_PAIRS = "GP1 and GP0, GP3 and GP2, GP5 and GP4, GP7 and GP6, GP9 and GP8"


def refusal(keys: str, error: Exception, pairs: str) -> WiringError:
    """Return the error for the owner, which on an RP2 names pins that would do."""
    advice = "Name other pins in settings.toml."
    if sys.platform.startswith("RP2"):
        advice = f"An RP2 takes, in this order: {pairs}."
    return WiringError(f"CLOWN_DISPLAY_{keys}: {error}. {advice}")
