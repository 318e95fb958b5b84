"""Refuses what a board refuses.

Where there is a canvas, each object passes what it accepts on to its `twin` in the compositor.
Without one nothing is drawn, but bitmaps still take up their true share of the heap.
"""

from .chip import whole, world

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_BITMAP_EXCESS = 96  # an instance and its bytearray take 160 bytes, the firmware's struct 64
_INLINE_TILES = 4  # so few take no heap of their own
_BUFFERS = (bytes, bytearray)
_canvas = world.canvas
_store = object.__setattr__


class _Native:
    """An object of the firmware takes no new attributes, and checks those that it has."""

    twin: "Any" = None
    _writable: tuple[str, ...] = ()

    def __setattr__(self, name: str, value: "Any") -> None:
        if name not in self._writable:
            raise AttributeError(f"can't set attribute '{name}'")
        value = self._checked(name, value)
        _store(self, name, value)
        if _canvas:
            self.twin.assign(name, getattr(value, "twin", value))

    def _checked(self, name: str, value: "Any") -> "Any":
        if name in ("x", "y"):
            return whole(name, value, -32768, 32767)
        if name == "pixel_shader" and not isinstance(value, Palette):
            raise TypeError("unsupported pixel_shader type")
        return bool(value) if name in ("hidden", "flip_x", "flip_y") else value


class Bitmap(_Native, bytearray):
    """A bytearray only for the sake of the buffer protocol."""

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
        size = buffer_size(self)
        super().__init__(size if _canvas else ballast_size(size))
        if _canvas:
            _store(self, "twin", _canvas.Bitmap(self, width, height, bits))

    def __eq__(self, other: object) -> bool:
        return self is other

    def __ne__(self, other: object) -> bool:
        return self is not other

    def __hash__(self) -> int:  # type: ignore[override]
        return id(self)

    def __bool__(self) -> bool:
        return True

    def __getitem__(self, position: "Any") -> "Any":
        cell = _cell(position, self.width, self.height, "pixel coordinates")
        return int(self.twin.values()[divmod(cell, self.width)]) if _canvas else 0

    def __setitem__(self, position: "Any", value: "Any") -> None:
        cell = _cell(position, self.width, self.height, "pixel coordinates")
        whole("value", value, 0, (1 << self.bits_per_value) - 1)
        if _canvas:
            y, x = divmod(cell, self.width)
            self.twin.fill(value, x, y, x + 1, y + 1)

    def fill(self, value: int) -> None:
        whole("value", value, 0, (1 << self.bits_per_value) - 1)
        if _canvas:
            self.twin.fill(value, 0, 0, self.width, self.height)

    def dirty(self, x1: int = 0, y1: int = 0, x2: int = -1, y2: int = -1) -> None:
        if _canvas:
            self.twin.dirty(x1, y1, self.width if x2 == -1 else x2, self.height if y2 == -1 else y2)


def ballast_size(size: int) -> int:
    """Return the buffer with which a bitmap takes as much heap as on a board."""
    if "zlib" in world.facts["lacks"]:  # The drive then inflates by itself, to the true size.
        return size
    return max(size - _BITMAP_EXCESS, 0)


def buffer_size(bitmap: Bitmap) -> int:
    return (bitmap.width * bitmap.bits_per_value + 31) // 32 * 4 * bitmap.height


def _cell(position: "int | tuple[int, int]", width: int, height: int, name: str) -> int:
    x = position % width if isinstance(position, int) else position[0]
    y = position // width if isinstance(position, int) else position[1]
    if not (0 <= x < width and 0 <= y < height):
        raise IndexError(name + " out of bounds")
    return y * width + x


class Palette(_Native):
    _count: int
    _entries: bytearray  # Each takes the firmware's 16 bytes: its colour, and whether it is clear.

    def __init__(self, color_count: int) -> None:
        _store(self, "_count", whole("color_count", color_count, 1, 32767))
        _store(self, "_entries", bytearray(16 * color_count))
        if _canvas:
            _store(self, "twin", _canvas.Palette(color_count))

    def __len__(self) -> int:
        return self._count

    def __hash__(self) -> int:
        raise TypeError("unsupported type for __hash__: 'Palette'")

    def __getitem__(self, index: int) -> int:
        self._check(index)
        return int.from_bytes(self._entries[16 * index : 16 * index + 3], "big")

    def __setitem__(self, index: int, colour: "int | bytes | bytearray") -> None:
        self._check(index)
        if isinstance(colour, _BUFFERS):
            whole("color buffer's length", len(colour), 3, 4)
            colour = colour[0] << 16 | colour[1] << 8 | colour[2]
        whole("color", colour, 0, 0xFFFFFF)
        for channel in range(3):  # A slice would allocate, which the firmware does not.
            self._entries[16 * index + channel] = colour >> 8 * (2 - channel) & 0xFF
        if _canvas:
            self.twin.set_colour(index, colour)

    def make_transparent(self, index: int) -> None:
        self._set_clear(index, True)

    def make_opaque(self, index: int) -> None:
        self._set_clear(index, False)

    def is_transparent(self, index: int) -> bool:
        self._check(index)
        return bool(self._entries[16 * index + 3])

    def _set_clear(self, index: int, clear: bool) -> None:
        self._check(index)
        self._entries[16 * index + 3] = clear
        if _canvas:
            self.twin.set_clear(index, clear)

    def _check(self, index: int) -> None:
        if not 0 <= index < self._count:
            raise IndexError("Palette index out of range")


class _Layer(_Native):
    hidden = False
    in_group = False


class TileGrid(_Layer):
    _writable = ("x", "y", "hidden", "pixel_shader", "bitmap", "flip_x", "flip_y")
    bitmap: Bitmap
    flip_x = flip_y = False
    _shape = (1, 1, 1, 1)  # columns and rows of the grid, and of the tiles in its bitmap
    _tiles: "int | bytearray" = 0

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
        if not isinstance(bitmap, Bitmap):
            raise TypeError("unsupported bitmap type")
        tile_width, tile_height = tile_width or bitmap.width, tile_height or bitmap.height
        if bitmap.width % tile_width or bitmap.height % tile_height:
            raise ValueError("Tile size must exactly divide bitmap size")
        across, down = bitmap.width // tile_width, bitmap.height // tile_height
        tile = whole("default_tile", default_tile, 0, min(across * down - 1, 255))
        cells = whole("width", width, 1, 32767) * whole("height", height, 1, 32767)
        _store(self, "bitmap", bitmap)
        if cells > 1 or across * down > 1:
            _store(self, "_shape", (width, height, across, down))
            inline = cells <= _INLINE_TILES
            _store(
                self, "_tiles", tile * 0x01010101 if inline else bytearray(bytes([tile]) * cells)
            )
        if _canvas:
            shape = (width, height, tile_width, tile_height)
            _store(self, "twin", _canvas.TileGrid(bitmap.twin, *shape, tile))
        self.x, self.y, self.pixel_shader = x, y, pixel_shader

    def _checked(self, name: str, value: "Any") -> "Any":
        if name == "bitmap":
            if not isinstance(value, Bitmap):
                raise TypeError("unsupported bitmap type")
            if value.width != self.bitmap.width or value.height != self.bitmap.height:
                raise ValueError("New bitmap must be same size as old bitmap")
        return _Layer._checked(self, name, value)

    def __getitem__(self, position: "int | tuple[int, int]") -> int:
        cell, tiles = _cell(position, self.width, self.height, "Tile index"), self._tiles
        return tiles >> 8 * cell & 0xFF if isinstance(tiles, int) else tiles[cell]

    def __setitem__(self, position: "int | tuple[int, int]", tile: int) -> None:
        cell, tiles = _cell(position, self.width, self.height, "Tile index"), self._tiles
        whole("tile", tile, 0, min(self._shape[2] * self._shape[3] - 1, 255))
        if not isinstance(tiles, int):
            tiles[cell] = tile
        elif tile != self[cell]:
            _store(self, "_tiles", tiles ^ (tile ^ self[cell]) << 8 * cell)
        if _canvas:
            self.twin.set_tile(cell, tile)

    # As fields these would cost more heap than on a board.
    @property
    def width(self) -> int:
        return self._shape[0]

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
        if _canvas:
            _store(self, "twin", _canvas.Group())
        self._set_scale(scale)
        self.x, self.y = x, y

    def __setattr__(self, name: str, value: "Any") -> None:
        # A subclass such as Label has attributes of its own, and its own idea of scale.
        if name in self._writable or (type(self) is Group and name != "scale"):
            _Layer.__setattr__(self, name, value)
        else:
            _store(self, name, value)

    def _set_scale(self, scale: int) -> None:
        _store(self, "_scale", whole("scale", scale, 1, 32767))
        if _canvas:
            self.twin.assign("scale", scale)

    scale = property(lambda self: self._scale, _set_scale)

    def __len__(self) -> int:
        return len(self._layers)

    def __hash__(self) -> int:
        raise TypeError("unsupported type for __hash__: 'Group'")

    def __getitem__(self, index: int) -> _Layer:
        if isinstance(index, slice):
            raise NotImplementedError("Slices not supported")
        return self._layers[index]

    def __setitem__(self, index: int, layer: _Layer) -> None:
        old = self._layers[index]
        self.insert(index, layer)
        self.remove(old)

    def __delitem__(self, index: int) -> None:
        self.pop(index)

    def index(self, layer: _Layer) -> int:
        return self._layers.index(layer)

    def insert(self, index: int, layer: _Layer) -> None:
        if not isinstance(layer, _Layer):
            raise ValueError("Layer must be a Group or TileGrid subclass")
        if layer.in_group:
            raise ValueError("Layer already in a group")
        if abs(index) > len(self._layers):
            raise IndexError("Group index out of range")
        _store(layer, "in_group", True)
        self._layers.insert(index, layer)
        if _canvas:
            self.twin.insert(index, layer.twin)

    def append(self, layer: _Layer) -> None:
        self.insert(len(self._layers), layer)

    def pop(self, index: int = -1) -> _Layer:
        layer = self._layers.pop(index)
        _store(layer, "in_group", False)
        if _canvas:
            self.twin.pop(index)
        return layer

    def remove(self, layer: _Layer) -> None:
        self.pop(self.index(layer))


CIRCUITPYTHON_TERMINAL = Group()
displays: "list[Any]" = []


def release_displays() -> None:
    for display in displays:
        display.root_group = None
        display.on_release()
        world.backlight = 0.0
    displays.clear()
