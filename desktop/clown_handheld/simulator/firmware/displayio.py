"""Refuses what a board refuses, which is more than Blinka does.

Where there is a canvas, each object passes what it accepts on to a `twin` in Blinka's displayio.
Without one nothing is drawn, but bitmaps still take up their true share of the heap.
"""

from .chip import whole, world

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_BITMAP_EXCESS = 64  # an instance and its bytearray take 128 bytes, the firmware's struct 64
_canvas = world.canvas
_store = object.__setattr__


class _Native:
    """An object of the firmware takes no new attributes, and checks those that it has."""

    twin: "Any" = None
    _writable: tuple[str, ...] = ()

    def __setattr__(self, name: str, value: "Any") -> None:
        if name not in self._writable:
            raise AttributeError(f"can't set attribute '{name}'")
        if name in ("x", "y"):
            whole(name, value, -32768, 32767)
        _store(self, name, value)
        if _canvas:
            _canvas.assign(self.twin, name, getattr(value, "twin", value))


class Bitmap(_Native):
    width: int
    height: int
    bits_per_value: int

    def __init__(self, width: int, height: int, value_count: int) -> None:
        bits = 1
        while whole("value_count", value_count, 1, 65536) > 1 << bits:
            bits *= 2
        _store(self, "width", whole("width", width, 0, 32767))
        _store(self, "height", whole("height", height, 0, 32767))
        _store(self, "bits_per_value", bits)
        if _canvas:
            _store(self, "twin", _canvas.Bitmap(width, height, value_count))
        else:
            size = (width * bits + 31) // 32 * 4 * height
            _store(self, "_ballast", bytearray(max(size - _BITMAP_EXCESS, 0)))

    def __setitem__(self, position: tuple[int, int], value: int) -> None:
        if not (0 <= position[0] < self.width and 0 <= position[1] < self.height):
            raise IndexError("pixel coordinates out of bounds")
        whole("value", value, 0, (1 << self.bits_per_value) - 1)
        if _canvas:
            self.twin[position] = value

    def dirty(self) -> None:
        if _canvas:
            _canvas.touch(self.twin).dirty()


class Palette(_Native):
    _count: int

    def __init__(self, color_count: int) -> None:
        _store(self, "_count", whole("color_count", color_count, 1, 32767))
        if _canvas:
            _store(self, "twin", _canvas.Palette(color_count))
        else:
            _store(self, "_ballast", bytearray(16 * color_count))

    def __setitem__(self, index: int, colour: int) -> None:
        self._check(index)
        whole("color", colour, 0, 0xFFFFFF)
        if _canvas:
            _canvas.touch(self.twin)[index] = colour

    def make_transparent(self, index: int) -> None:
        self._check(index)
        if _canvas:
            _canvas.touch(self.twin).make_transparent(index)

    def make_opaque(self, index: int) -> None:
        self._check(index)
        if _canvas:
            _canvas.touch(self.twin).make_opaque(index)

    def _check(self, index: int) -> None:
        if not 0 <= index < self._count:
            raise IndexError("Palette index out of range")


class _Layer(_Native):
    hidden = False
    in_group = False


class TileGrid(_Layer):
    _writable = ("x", "y", "hidden", "pixel_shader")
    bitmap: Bitmap
    _shape = (1, 1, 1, 1)  # columns and rows of the grid, and of the tiles in its bitmap

    def __init__(
        self,
        bitmap: Bitmap,
        *,
        pixel_shader: Palette,
        width: int = 1,
        height: int = 1,
        tile_width: int = 0,
        tile_height: int = 0,
        default_tile: int = 0,
        x: int = 0,
        y: int = 0,
    ) -> None:
        if not isinstance(bitmap, Bitmap) or not isinstance(pixel_shader, Palette):
            raise TypeError("unsupported bitmap or pixel_shader type")
        tile_width, tile_height = tile_width or bitmap.width, tile_height or bitmap.height
        if bitmap.width % tile_width or bitmap.height % tile_height:
            raise ValueError("Tile size must exactly divide bitmap size")
        across, down = bitmap.width // tile_width, bitmap.height // tile_height
        tiles = across * down
        whole("default_tile", default_tile, 0, min(tiles - 1, 255))
        cells = whole("width", width, 1, 32767) * whole("height", height, 1, 32767)
        _store(self, "bitmap", bitmap)
        if cells > 1 or tiles > 1:
            _store(self, "_shape", (width, height, across, down))
        if _canvas:
            shape = (width, height, tile_width, tile_height, default_tile)
            _store(self, "twin", _canvas.tile_grid(bitmap.twin, pixel_shader.twin, *shape))
        elif cells > 4:
            _store(self, "_ballast", bytearray(cells))
        self.x, self.y, self.pixel_shader = x, y, pixel_shader

    def __setitem__(self, position: tuple[int, int], tile: int) -> None:
        width, height, across, down = self._shape
        if not (0 <= position[0] < width and 0 <= position[1] < height):
            raise IndexError("Tile index out of bounds")
        whole("tile", tile, 0, min(across * down - 1, 255))
        if _canvas:
            _canvas.touch(self.twin)[position] = tile

    # As fields these would cost more heap than on a board.
    @property
    def height(self) -> int:
        return self._shape[1]

    @property
    def tile_width(self) -> int:
        return self.bitmap.width // self._shape[2]

    @property
    def tile_height(self) -> int:
        return self.bitmap.height // self._shape[3]


class Group(_Layer):
    _writable = ("x", "y", "hidden")
    _layers: list[_Layer]
    _scale: int

    def __init__(self, *, scale: int = 1, x: int = 0, y: int = 0) -> None:
        _store(self, "_layers", [])
        _store(self, "_scale", whole("scale", scale, 1, 32767))
        if _canvas:
            _store(self, "twin", _canvas.Group(scale=scale))
        self.x, self.y = x, y

    def __setattr__(self, name: str, value: "Any") -> None:
        if name in self._writable or type(self) is Group:
            super().__setattr__(name, value)
        else:  # a subclass such as Label has attributes of its own
            _store(self, name, value)

    @property
    def scale(self) -> int:
        return self._scale

    def __len__(self) -> int:
        return len(self._layers)

    def __getitem__(self, index: int) -> _Layer:
        return self._layers[index]

    def __setitem__(self, index: int, layer: _Layer) -> None:
        self.pop(index)
        self.insert(index, layer)

    def insert(self, index: int, layer: _Layer) -> None:
        if not isinstance(layer, _Layer):
            raise ValueError("Layer must be a Group or TileGrid subclass")
        if layer.in_group:
            raise ValueError("Layer already in a group")
        _store(layer, "in_group", True)
        self._layers.insert(index, layer)
        if _canvas:
            _canvas.touch(self.twin).insert(index, layer.twin)

    def append(self, layer: _Layer) -> None:
        self.insert(len(self._layers), layer)

    def pop(self, index: int = -1) -> _Layer:
        layer = self._layers.pop(index)
        _store(layer, "in_group", False)
        if _canvas:
            _canvas.touch(self.twin).pop(index)
        return layer

    def remove(self, layer: _Layer) -> None:
        self.pop(self._layers.index(layer))


CIRCUITPYTHON_TERMINAL = Group()
displays: list[object] = []


def release_displays() -> None:
    displays.clear()
