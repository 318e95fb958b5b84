"""The battery's voltage, from a divider on an analogue pin or from a MAX17048 gauge."""

import board
import supervisor
from analogio import AnalogIn
from busio import I2C

from .wiring import PIN_ERRORS, Wiring, explain

_GAUGE_ADDRESS = 0x36
_GAUGE_VOLTAGE = b"\x02"
_NO_BATTERY_BELOW = 1500  # millivolts; no board runs on so little


class Battery:
    def __init__(self, wiring: Wiring) -> None:
        self._sense: AnalogIn | None = None
        self._gauge: I2C | None = None
        self._reply = bytearray(2)
        self._divider = wiring.number("BATTERY_DIVIDER", 2, 1, 10)
        self._low = wiring.number("BATTERY_LOW", 3450, _NO_BATTERY_BELOW, 20000)
        try:
            if wiring.words("BATTERY") == ["MAX17048"]:
                self._gauge = board.I2C()  # type: ignore[attr-defined]
            elif wiring.words("BATTERY"):
                self._sense = AnalogIn(wiring.pin("BATTERY"))
        except PIN_ERRORS as error:
            wiring.problems.append(explain("BATTERY", error))
        except AttributeError:
            wiring.problems.append("CLOWN_BATTERY: this board has no board.I2C. Name a pin.")

    def millivolts(self) -> int:
        """0 if there is no telling."""
        if self._sense:
            return (self._sense.value >> 4) * 3300 * self._divider >> 12
        if self._gauge and self._gauge.try_lock():
            try:
                self._gauge.writeto_then_readfrom(_GAUGE_ADDRESS, _GAUGE_VOLTAGE, self._reply)
                return (self._reply[0] << 8 | self._reply[1]) * 5 // 64  # 78.125 microvolts a step
            except OSError:  # the gauge runs on the battery, so without one it is silent
                pass
            finally:
                self._gauge.unlock()
        return 0

    def is_low(self) -> bool:
        on_battery = not supervisor.runtime.usb_connected
        return on_battery and _NO_BATTERY_BELOW < self.millivolts() < self._low
