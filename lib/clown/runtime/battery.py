"""Notices when the battery runs low."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.battery import Battery

_CHECK_EVERY_MS = const(5000)
_LOW_READINGS = const(3)  # It takes so many in a row, because a loud note makes the voltage sag.
_MOST_READINGS = const(12)


class BatteryWatch:
    def __init__(self, battery: "Battery") -> None:
        self._battery = battery
        self._unchecked_ms = self._low_readings = 0
        self.is_low = False

    def ran_low(self, elapsed: int) -> bool:
        """Let time pass. Return True once, at the moment that the battery turns out to be low."""
        self._unchecked_ms += elapsed
        if self._unchecked_ms < _CHECK_EVERY_MS:
            return False
        self._unchecked_ms, was_low = 0, self.is_low
        if self._battery.is_low():
            self._low_readings = min(self._low_readings + 1, _MOST_READINGS)
        else:  # Counting down slowly keeps a wavering battery from warning again and again.
            self._low_readings = self._low_readings - 1 if was_low else 0
        self.is_low = self._low_readings >= _LOW_READINGS
        return self.is_low and not was_low
