"""The battery's voltage, from a divider on an analogue pin or from a MAX17048 gauge."""

import supervisor
from analogio import AnalogIn
from busio import I2C

_GAUGE_ADDRESS = 0x36
_GAUGE_VOLTAGE = b"\x02"
NO_BATTERY_BELOW = 1500  # millivolts; no board runs on so little


class Battery:
    def __init__(self, sensor: AnalogIn | I2C | None, divider: int, low_millivolts: int) -> None:
        self._sensor = sensor
        self._divider = divider
        self._low = low_millivolts
        self._reply = bytearray(2)

    def millivolts(self) -> int:
        """0 if there is no telling."""
        sensor = self._sensor
        if isinstance(sensor, AnalogIn):
            return (sensor.value >> 4) * 3300 * self._divider >> 12
        if sensor and sensor.try_lock():
            try:
                sensor.writeto_then_readfrom(_GAUGE_ADDRESS, _GAUGE_VOLTAGE, self._reply)
                return (self._reply[0] << 8 | self._reply[1]) * 5 // 64  # 78.125 microvolts a step
            except OSError:  # the gauge runs on the battery, so without one it is silent
                pass
            finally:
                sensor.unlock()
        return 0

    def is_low(self) -> bool:
        on_battery = not supervisor.runtime.usb_connected
        return on_battery and NO_BATTERY_BELOW < self.millivolts() < self._low
