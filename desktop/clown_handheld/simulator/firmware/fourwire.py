from .busio import SPI
from .chip import Pin, claim, whole, world
from .display_bus import DisplayBus, module_has

_RESET_MICROSECONDS = 2000


class FourWire(DisplayBus):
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
        for pin in (command, chip_select, reset):
            if pin:
                claim(pin)
        mode = 2 * whole("polarity", polarity, 0, 1) + whole("phase", phase, 0, 1)
        world.spi_mode = mode
        if spi:
            heard = module_has(sck=spi.clock, mosi=spi.mosi, dc=command, cs=chip_select)
            # A module with no CS pin loses count of the bits unless the clock rests high.
            heard = heard and (mode == 3 or (mode == 0 and "cs" in world.facts["module"]))
        else:
            heard = not world.facts.get("module")  # which is then the one that is watched
        super().__init__(whole("baudrate", baudrate, 1, 0x3FFFFFFF), heard)
        if reset:
            world.advance(_RESET_MICROSECONDS)
