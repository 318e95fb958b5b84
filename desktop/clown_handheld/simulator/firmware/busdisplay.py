from . import displayio
from .chip import Pin, claim, world
from .fourwire import FourWire

_BYTES_PER_MICROSECOND = 3  # 24 MHz


class BusDisplay:
    def __init__(
        self,
        bus: FourWire | None,
        init_sequence: bytes,
        *,
        width: int,
        height: int,
        colstart: int = 0,
        rowstart: int = 0,
        rotation: int = 0,
        backlight_pin: Pin | None = None,
    ) -> None:
        if displayio.displays:
            raise RuntimeError("Too many displays")
        displayio.displays.append(self)
        if backlight_pin:
            claim(backlight_pin)
        self._dimmable = bus is None or backlight_pin is not None
        self.auto_refresh = True
        self.width, self.height = width, height
        self._rotation = self.rotation = rotation
        self.root_group = displayio.CIRCUITPYTHON_TERMINAL
        world.backlight = 1.0
        world.advance(_start_up_microseconds(init_sequence))

    @property
    def rotation(self) -> int:
        return self._rotation

    @rotation.setter
    def rotation(self, degrees: int) -> None:
        if degrees % 90:
            raise ValueError("Display rotation must be in 90 degree increments")
        if (degrees - self._rotation) % 180:
            self.width, self.height = self.height, self.width
        self._rotation = degrees
        if world.canvas:
            world.canvas.connect(self.width, self.height)

    @property
    def brightness(self) -> float:
        return world.backlight

    @brightness.setter
    def brightness(self, level: float) -> None:
        if not 0 <= level <= 1:
            raise ValueError("brightness must be 0-1")
        if not self._dimmable:
            raise RuntimeError("Brightness not adjustable")
        world.backlight = level

    @property
    def root_group(self) -> displayio.Group:
        return self._root

    @root_group.setter
    def root_group(self, group: displayio.Group) -> None:
        if group.in_group:
            raise ValueError("Group already used")
        self._root = group
        world.console = group is displayio.CIRCUITPYTHON_TERMINAL
        if world.canvas:
            world.canvas.show(group.twin)

    def refresh(self) -> bool:
        if self.auto_refresh:
            raise RuntimeError("auto_refresh is on, so a half-changed scene could be drawn")
        if world.canvas:
            world.advance(world.canvas.refresh() // _BYTES_PER_MICROSECOND)
        return True


def _start_up_microseconds(sequence: bytes) -> int:
    """Each command has a length, whose top bit announces a delay after the data."""
    total = at = 0
    while at < len(sequence):
        has_delay, length = divmod(sequence[at + 1], 0x80)
        at += 2 + length + has_delay
        delay = sequence[at - 1] if has_delay else 10
        total += 500 if delay == 255 else delay
    return total * 1000
