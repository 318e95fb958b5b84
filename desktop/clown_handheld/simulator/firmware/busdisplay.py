from . import displayio, pwmio
from .chip import Pin, claim, world
from .displayio import _store
from .fourwire import FourWire


class BusDisplay:
    def __init__(
        self,
        bus: FourWire,
        init_sequence: bytes,
        *,
        width: int,
        height: int,
        colstart: int = 0,
        rowstart: int = 0,
        rotation: int = 0,
        backlight_pin: Pin | None = None,
        brightness: float = 1.0,
        auto_refresh: bool = True,
        backlight_on_high: bool = True,
        backlight_pwm_frequency: int = 50_000,
    ) -> None:
        if displayio.displays:
            raise RuntimeError("Too many displays")
        displayio.displays.append(self)
        self.bus, self.auto_refresh = bus, auto_refresh
        self.width, self.height, self._offsets = width, height, (colstart, rowstart)
        self._rotation = self.rotation = rotation
        self._root: displayio.Group | None = None
        self.root_group = displayio.CIRCUITPYTHON_TERMINAL
        self._has_backlight, self._on_high = backlight_pin is not None, backlight_on_high
        self._dims = backlight_pin and pwmio.reserve(claim(backlight_pin), backlight_pwm_frequency)
        self._brightness = 0.0
        _start_up(bus, init_sequence)
        if backlight_pin:
            self.brightness = brightness
        else:  # it is wired to the supply
            _shine(1.0)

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
            world.canvas.connect(self.width, self.height, *self._offsets, degrees)

    @property
    def brightness(self) -> float:
        """The level asked of the pin, even if it cannot dim. Inverted, if it is on when low."""
        return self._brightness

    @brightness.setter
    def brightness(self, level: float) -> None:
        if not 0 <= level <= 1:
            raise ValueError("brightness must be 0-1")
        if not self._has_backlight:
            raise RuntimeError("Brightness not adjustable")
        self._brightness = level if self._on_high else 1 - level
        is_high = self._brightness > 0.99
        _shine(level if self._dims else 1.0 if is_high == self._on_high else 0.0)

    @property
    def root_group(self) -> displayio.Group | None:
        return self._root

    @root_group.setter
    def root_group(self, group: displayio.Group | None) -> None:
        if group is self._root:
            return
        if group is not None:
            if group.in_group:
                raise ValueError("Group already used")
            _store(group, "in_group", True)
        if self._root is not None:
            _store(self._root, "in_group", False)
        self._root = group
        world.console = group is displayio.CIRCUITPYTHON_TERMINAL
        if world.canvas:
            world.canvas.show(world.canvas.Group() if group is None else group.twin)

    def refresh(self) -> bool:
        if self.auto_refresh:
            raise RuntimeError("auto_refresh is on, so a half-changed scene could be drawn")
        if world.canvas:
            world.canvas.refresh(self.bus.baudrate)
        return True


def _shine(level: float) -> None:
    world.backlight = level
    if world.canvas:
        world.canvas.note_light()


def _start_up(bus: FourWire, sequence: bytes) -> None:
    """Each command has a length, whose top bit announces a delay after the data."""
    at = 0
    while at < len(sequence):
        has_delay, length = divmod(sequence[at + 1], 0x80)
        bus.send(sequence[at], sequence[at + 2 : at + 2 + length])
        at += 2 + length + has_delay
        delay = sequence[at - 1] if has_delay else 10
        world.advance(1000 * (500 if delay == 255 else delay))
