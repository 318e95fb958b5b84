from .chip import Pin, claim, world
from .display_bus import module_has

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_NO_SUCH_DEVICE = 19


def _check_on_rp2(is_pair: "Callable[[int, int], bool]", clock: Pin, data: Pin) -> None:
    """Refuse pins that are not the clock and the data of one of an RP2's two ports."""
    clock_number, data_number = world.rp2_number(clock.names), world.rp2_number(data.names)
    if clock_number is None or data_number is None:
        return
    if not is_pair(clock_number, data_number):
        raise ValueError("Invalid pins")


def _is_spi_pair(clock: int, data: int) -> bool:
    """The four jobs repeat from pin to pin, and the port changes after every eight pins."""
    return clock % 4 == 2 and data % 4 == 3 and clock // 8 % 2 == data // 8 % 2


def _is_i2c_pair(clock: int, data: int) -> bool:
    """Data is on even pins and the clock on odd ones, and the port changes with every pair."""
    return clock % 2 == 1 and data % 2 == 0 and clock // 2 % 2 == data // 2 % 2


class _Port:
    _locked = False

    def try_lock(self) -> bool:
        was_free, self._locked = not self._locked, True
        return was_free

    def unlock(self) -> None:
        self._locked = False


class SPI(_Port):
    def __init__(self, clock: Pin, mosi: Pin) -> None:
        _check_on_rp2(_is_spi_pair, clock, mosi)
        self.clock, self.mosi = claim(clock), claim(mosi)

    def configure(self, *, baudrate: int, polarity: int, phase: int) -> None:
        if not self._locked:
            raise RuntimeError("Function requires lock")


class I2C(_Port):
    """The board's own has no pins here, and a MAX17048 battery gauge where the board has one."""

    def __init__(
        self, clock: Pin | None = None, data: Pin | None = None, *, frequency: int = 100_000
    ) -> None:
        if clock and data:
            _check_on_rp2(_is_i2c_pair, clock, data)
        if clock and data and not module_has(scl=claim(clock), sda=claim(data)):
            raise RuntimeError("No pull up found on SDA or SCL; check your wiring")
        self.clock, self.data, self.frequency = clock, data, frequency

    def writeto_then_readfrom(self, address: int, register: bytes, reply: bytearray) -> None:
        if not self._locked:
            raise RuntimeError("Function requires lock")
        if address != world.facts["gauge"] or not world.millivolts:
            raise OSError(_NO_SUCH_DEVICE)
        steps = world.millivolts * 64 // 5 if register == b"\x02" else 0
        reply[0], reply[1] = steps >> 8, steps & 0xFF
