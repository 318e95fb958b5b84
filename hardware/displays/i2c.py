"""The bus of an OLED on I2C."""

import displayio
from busio import I2C

from ..setup.wiring import Wiring, WiringError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from i2cdisplaybus import I2CDisplayBus

    from . import Panel

# The two addresses, and how people write each. Modules have twice the address printed on them.
_ADDRESSES = {0x3C: ("0X3C", "3C", "60", "0X78"), 0x3D: ("0X3D", "3D", "61", "0X7A")}


def open_i2c(wiring: Wiring, panel: "Panel") -> "tuple[I2C, I2CDisplayBus]":
    """Open the bus, and find the display on it."""
    if not panel.controller.is_oled:
        raise WiringError(
            f"An {panel.name} is on SPI: name its pins marked SCL and SDA in"
            " CLOWN_DISPLAY_SCK and _MOSI. For an OLED, set CLOWN_DISPLAY_CONTROLLER."
        )
    if "DISPLAY_DC" in wiring.typed and wiring.words("DISPLAY_DC"):
        raise WiringError(
            "A display with a DC pin is on SPI: name its pins marked SCL and SDA in"
            " CLOWN_DISPLAY_SCK and _MOSI."
        )
    try:
        from i2cdisplaybus import I2CDisplayBus
    except ImportError:
        raise WiringError("CLOWN_DISPLAY_SCL: this board's firmware has no displays on I2C.")
    addresses = _addresses(wiring)
    clock, data = wiring.pin("DISPLAY_SCL"), wiring.pin("DISPLAY_SDA")
    reset = wiring.optional_pin("DISPLAY_RESET")
    displayio.release_displays()
    try:
        i2c = I2C(clock, data, frequency=panel.hertz)
    except ValueError as error:
        from .bus_pins import I2C_PAIRS, refusal

        raise refusal("SCL and _SDA", error, I2C_PAIRS)
    except RuntimeError:  # The module's resistors are missing from the lines.
        pass
    else:
        for address in addresses:
            try:
                return i2c, I2CDisplayBus(i2c, device_address=address, reset=reset)
            except ValueError:
                pass
    raise WiringError(
        f"No display answers on I2C at {' or '.join(map(hex, addresses))}. Check its power, the"
        " wires to CLOWN_DISPLAY_SCL and CLOWN_DISPLAY_SDA, and any CLOWN_DISPLAY_ADDRESS."
    )


def _addresses(wiring: Wiring) -> list[int]:
    typed = "".join(wiring.words("DISPLAY_ADDRESS"))
    named = [address for address in _ADDRESSES if typed in _ADDRESSES[address]]
    if typed and not named:
        wiring.complain("DISPLAY_ADDRESS", "0x3C, 0x3D")
    return named or sorted(_ADDRESSES)
