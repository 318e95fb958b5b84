"""What a display's two kinds of bus have in common."""

from .chip import Pin, whole, world


def module_has(**pins: Pin | None) -> bool:
    """Whether these are the pins that the display module is wired to."""
    module = world.facts.get("module") or {}
    return bool(module) and all(
        module.get(name) in pin.names if pin else name not in module for name, pin in pins.items()
    )


def shine(level: float) -> None:
    world.backlight = level


class DisplayBus:
    def __init__(self, baudrate: int, heard: bool) -> None:
        self.baudrate, self.heard = baudrate, heard
        self._on, self._contrast = False, 0x80

    def send(self, command: int, data: bytes) -> None:
        whole("command", command, 0, 255)
        buffer = memoryview(data)
        if self.heard and world.has_oled():
            self._on = command == 0xAF or (self._on and command != 0xAE)
            self._contrast = buffer[0] if command == 0x81 and data else self._contrast
            world.backlight = max(self._contrast, 1) / 255 if self._on else 0.0
        if self.heard and world.canvas:
            world.canvas.send(command, bytes(buffer), self.baudrate)
