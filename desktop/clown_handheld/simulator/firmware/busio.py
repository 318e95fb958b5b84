from .chip import Pin, claim, world

_NO_SUCH_DEVICE = 19


class SPI:
    def __init__(self, clock: Pin, mosi: Pin) -> None:
        self.pins = [claim(clock), claim(mosi)]


class I2C:
    """With a MAX17048 battery gauge on it, where the board has one."""

    def __init__(self) -> None:
        self._locked = False

    def try_lock(self) -> bool:
        was_free, self._locked = not self._locked, True
        return was_free

    def unlock(self) -> None:
        self._locked = False

    def writeto_then_readfrom(self, address: int, register: bytes, reply: bytearray) -> None:
        if not self._locked:
            raise RuntimeError("Function requires lock")
        if address != world.facts["gauge"] or not world.millivolts:
            raise OSError(_NO_SUCH_DEVICE)
        steps = world.millivolts * 64 // 5 if register == b"\x02" else 0
        reply[0], reply[1] = steps >> 8, steps & 0xFF
