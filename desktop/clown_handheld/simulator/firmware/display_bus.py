"""What a display's two kinds of bus have in common."""

from .chip import Pin, whole, world

_OLED_OFF, _OLED_ON, _SET_CONTRAST = 0xAE, 0xAF, 0x81
_USUAL_CONTRAST = 0x80


def module_has(**pins: Pin | None) -> bool:
    """Tell whether the display module is wired to these pins. It ignores one that it lacks."""
    module = world.facts.get("module") or {}
    wired = [(module[name], pin) for name, pin in pins.items() if name in module]
    return bool(wired) and all(pin and wire in pin.names for wire, pin in wired)


def shine(level: float) -> None:
    world.backlight = level


class DisplayBus:
    def __init__(self, baudrate: int, heard: bool) -> None:
        self.baudrate, self.heard = baudrate, heard
        self._on, self._contrast = False, _USUAL_CONTRAST

    def send(self, command: int, data: bytes) -> None:
        whole("command", command, 0, 255)
        buffer = memoryview(data)
        if self.heard and world.has_oled():
            self._on = command == _OLED_ON or (self._on and command != _OLED_OFF)
            self._contrast = buffer[0] if command == _SET_CONTRAST and data else self._contrast
            world.backlight = max(self._contrast, 1) / 255 if self._on else 0.0
        if self.heard and world.canvas:
            world.canvas.send(command, bytes(buffer), self.baudrate)
