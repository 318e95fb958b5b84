"""The battery's voltage, and whether it is running out."""

import supervisor
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from analogio import AnalogIn

NO_BATTERY_BELOW = const(1500)  # No board runs on so few millivolts.
_FULL_SCALE_MILLIVOLTS = const(3300)
_READING_BITS = const(12)  # Only so many of AnalogIn's 16 bits are measured.


class Battery:
    """A battery that cannot be measured. Its subclasses can."""

    low_millivolts = 0

    def millivolts(self) -> int:
        """Return the voltage, or 0 if there is no telling."""
        return 0

    def is_low(self) -> bool:
        on_battery = not supervisor.runtime.usb_connected
        return on_battery and NO_BATTERY_BELOW < self.millivolts() < self.low_millivolts


class DividedBattery(Battery):
    """A battery that reaches an analogue pin through a voltage divider."""

    def __init__(self, pin: "AnalogIn", divider: int) -> None:
        self._pin = pin
        self._divider = divider

    def millivolts(self) -> int:
        reading = self._pin.value >> 16 - _READING_BITS
        return reading * _FULL_SCALE_MILLIVOLTS * self._divider >> _READING_BITS
