from .busio import SPI
from .chip import Pin, claim, whole, world

_RESET_MICROSECONDS = 2000


class FourWire:
    def __init__(
        self,
        spi: SPI | None,
        *,
        command: Pin | None,
        chip_select: Pin | None = None,
        reset: Pin | None = None,
        baudrate: int = 24_000_000,
        polarity: int = 0,
        phase: int = 0,
    ) -> None:
        """A built-in display's bus has neither SPI nor pins here, as `board` claims those."""
        own_pins = [claim(pin) for pin in (command, chip_select, reset) if pin]
        self.pins = (spi.pins if spi else []) + own_pins
        self.baudrate = whole("baudrate", baudrate, 1, 0x3FFFFFFF)
        world.spi_mode = 2 * whole("polarity", polarity, 0, 1) + whole("phase", phase, 0, 1)
        world.spend("firmware call")
        if reset:
            world.advance(_RESET_MICROSECONDS)

    def send(self, command: int, data: bytes) -> None:
        whole("command", command, 0, 255)
        buffer = memoryview(data)
        if world.canvas:
            world.canvas.send(command, bytes(buffer), self.baudrate)
