"""A battery that a MAX17048 gauge measures."""

from busio import I2C
from micropython import const

from .battery import Battery

_ADDRESS = const(0x36)
_VOLTAGE_REGISTER = const(b"\x02")


class GaugedBattery(Battery):
    def __init__(self, bus: I2C) -> None:
        self._bus = bus
        self._reply = bytearray(2)

    def millivolts(self) -> int:
        if not self._bus.try_lock():
            return 0
        try:
            self._bus.writeto_then_readfrom(_ADDRESS, _VOLTAGE_REGISTER, self._reply)
        except OSError:  # The gauge runs on the battery, so without one it is silent.
            return 0
        finally:
            self._bus.unlock()
        return int.from_bytes(self._reply, "big") * 5 // 64  # A step is 78.125 microvolts.
