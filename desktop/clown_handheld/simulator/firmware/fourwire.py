from .busio import SPI
from .chip import Pin, claim


class FourWire:
    def __init__(
        self, spi: SPI, *, command: Pin, chip_select: Pin | None = None, reset: Pin | None = None
    ) -> None:
        self.pins = spi.pins + [claim(pin) for pin in (command, chip_select, reset) if pin]
