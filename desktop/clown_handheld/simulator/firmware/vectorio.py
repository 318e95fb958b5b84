from .chip import whole, world
from .displayio import Palette, _Layer, _store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Rectangle(_Layer):
    _writable = ("x", "y", "width", "height", "hidden", "color_index", "pixel_shader")

    def __init__(
        self,
        *,
        pixel_shader: Palette,
        width: int,
        height: int,
        x: int = 0,
        y: int = 0,
        color_index: int = 0,
    ) -> None:
        size = whole("width", width, 1, 32767), whole("height", height, 1, 32767)
        if world.canvas:
            _store(self, "twin", world.canvas.Rectangle(x, y, *size))
        self.x, self.y, self.width, self.height = x, y, width, height
        self.pixel_shader, self.color_index = pixel_shader, color_index

    def _checked(self, name: str, value: "Any") -> "Any":
        if name in ("width", "height", "color_index"):
            return whole(name, value, 0, 32767)
        return _Layer._checked(self, name, value)
