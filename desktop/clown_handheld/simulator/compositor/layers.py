"""Tile grids, rectangles and groups: what each asks to have redrawn, and how it looks."""

import functools
from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .geometry import Area, Transform
from .pixels import CLEAR, Bitmap, Palette, unpacked

_NOTHING = Area()
_NOWHERE = Transform(dx=0, dy=0)  # of a group that has never been on a display


class Look(NamedTuple):
    colours: NDArray[np.uint16]
    ink: NDArray[np.bool_]  # where it covers what is below
    is_solid: bool


class Layer(ABC):
    x = y = 0
    hidden = False
    area = _NOTHING  # of the panel

    @abstractmethod
    def assign(self, name: str, value: Any) -> None: ...

    @abstractmethod
    def place(self, transform: Transform) -> None:
        """It has joined a group, or its group has moved."""

    @abstractmethod
    def hide_with_group(self, hidden: bool) -> None: ...

    @abstractmethod
    def leave(self) -> Area:
        """Return what its group must redraw without it."""

    @abstractmethod
    def collect_changes(self, areas: list[Area]) -> None: ...

    @abstractmethod
    def finish_refresh(self) -> None: ...

    def drawn(self) -> Area:
        """Only tile grids say, so a rectangle stays on the panel when its group is removed."""
        return _NOTHING

    def look(self) -> Look:
        raise NotImplementedError("a group shows only its members")


class TileGrid(Layer):
    flip_x = flip_y = False
    pixel_shader: Palette

    def __init__(
        self, bitmap: Bitmap, columns: int, rows: int, tile_width: int, tile_height: int, tile: int
    ) -> None:
        self.bitmap = bitmap
        self._tiles = bytearray([tile]) * (columns * rows)
        self._shape = columns, tile_width, tile_height
        self._size = columns * tile_width, rows * tile_height
        self._transform = Transform()
        self._drawn = self._changed_part = _NOTHING
        self._moved = self._changed = self._group_hidden = self._seen_hidden = False

    def assign(self, name: str, value: Any) -> None:
        differs = getattr(self, name, None) != value
        setattr(self, name, value)
        if name == "hidden":
            self._show_or_hide(value)
        elif name not in ("x", "y"):
            self._changed |= differs or name in ("bitmap", "pixel_shader")
        elif differs:
            self.place(self._transform)

    def set_tile(self, cell: int, tile: int) -> None:
        self._tiles[cell] = tile
        columns, width, height = self._shape
        x, y = cell % columns * width, cell // columns * height
        self._changed_part |= Area(x, y, x + width, y + height)

    def place(self, transform: Transform) -> None:
        self._transform, self._moved = transform, True
        self.area = transform.area(self.x, self.y, *self._size)

    def hide_with_group(self, hidden: bool) -> None:
        self._group_hidden = hidden
        self._show_or_hide(hidden)

    def drawn(self) -> Area:
        return self._drawn

    leave = drawn

    def collect_changes(self, areas: list[Area]) -> None:
        if self.hidden or self._group_hidden:
            if not self._seen_hidden:
                areas.append(self._drawn)
            self._seen_hidden = True
        elif self._moved and self._drawn:
            both = self._drawn | self.area
            is_near = both.size <= 2 * self._size[0] * self._size[1]  # whatever the scale
            areas += [both] if is_near else [self._drawn, self.area]
        elif self._changed or self.pixel_shader.changed or not self._drawn:
            areas.append(self.area)
        elif self.bitmap.changed:
            is_one_tile = self.bitmap.whole[2:] == self._shape[1:]
            areas.append(self._on_panel(self.bitmap.changed) if is_one_tile else self.area)
        elif self._changed_part:
            areas.append(self._on_panel(self._changed_part))

    def finish_refresh(self) -> None:
        # So a hidden grid counts as drawn after every other refresh.
        hidden = self.hidden or self._group_hidden
        self._drawn = _NOTHING if hidden and self._drawn else self.area
        self._moved = self._changed = self.pixel_shader.changed = False
        self._changed_part = self.bitmap.changed = _NOTHING

    def look(self) -> Look:
        bitmap = self.bitmap
        return _look(
            (bytes(memoryview(bitmap.buffer)), bitmap.whole, bitmap.bits),
            (bytes(self._tiles), *self._shape),
            (self.flip_x, self.flip_y, Transform(0, 0, *self._transform[2:])),
            self.pixel_shader.colours,
        )

    def _show_or_hide(self, hidden: bool) -> None:
        """Whether or not it was so already."""
        self._seen_hidden = False
        self._changed |= not hidden

    def _on_panel(self, part: Area) -> Area:
        x = self._size[0] - part.x2 if self.flip_x else part.x1
        y = self._size[1] - part.y2 if self.flip_y else part.y1
        return self._transform.area(self.x + x, self.y + y, part.width, part.height)


class Rectangle(Layer):
    pixel_shader: Palette
    color_index: int

    def __init__(self, x: int, y: int, width: int, height: int) -> None:
        self.x, self.y, self.width, self.height = x, y, width, height
        self._trail = _NOTHING  # round all the places that it has left since the last refresh
        self.place(Transform())

    def assign(self, name: str, value: Any) -> None:
        if name not in ("x", "y") or getattr(self, name) != value:
            setattr(self, name, value)
            self.place(self._transform)

    def place(self, transform: Transform) -> None:
        """A group's scale moves it, and does not enlarge it."""
        area = transform.inside(self.x, self.y, 1).unscaled().area(0, 0, self.width, self.height)
        if area != self.area:
            self._trail |= self.area
        self._transform, self.area, self._changed = transform, area, True

    def hide_with_group(self, hidden: bool) -> None:
        self._changed = True

    def leave(self) -> Area:
        left = self._trail | self.area
        self.place(Transform())
        return left

    def collect_changes(self, areas: list[Area]) -> None:
        self._changed |= self.pixel_shader.changed
        if self._changed:
            trail, area = self._trail, self.area
            shared, both = trail & area, trail | area
            waste = both.size - trail.size - area.size + shared.size
            is_near = min(shared.width, shared.height) >= 0 and waste <= min(trail.size, area.size)
            areas += [both] if is_near else [area, trail]

    def finish_refresh(self) -> None:
        if self._changed:
            self._trail, self._changed, self.pixel_shader.changed = _NOTHING, False, False

    def look(self) -> Look:
        """A transparent colour comes out black."""
        colours = self.pixel_shader.colours
        colour = max(colours[self.color_index], 0) if self.color_index < len(colours) else 0
        return _plain(colour, self.area.width, self.area.height)


class Group(Layer):
    scale = 1

    def __init__(self) -> None:
        self.members: list[Layer] = []
        self._outer = self._inner = _NOWHERE
        self._lost = _NOTHING  # one box round all that was removed since the last refresh
        self._placed = self._group_hidden = False

    def assign(self, name: str, value: Any) -> None:
        if getattr(self, name) == value:
            return
        setattr(self, name, value)
        if name == "hidden":
            if not self._group_hidden:
                self._hide_members(value)
        elif self._placed:
            self.place(self._outer)

    def insert(self, index: int, layer: Layer) -> None:
        self.members.insert(index, layer)
        layer.place(self._inner)
        layer.hide_with_group(self.hidden or self._group_hidden)

    def pop(self, index: int) -> None:
        self._lost |= self.members.pop(index).leave()

    def place(self, transform: Transform) -> None:
        self._placed = True
        self._outer, self._inner = transform, transform.inside(self.x, self.y, self.scale)
        for layer in self.members:
            layer.place(self._inner)

    def hide_with_group(self, hidden: bool) -> None:
        if hidden != self._group_hidden:
            self._group_hidden = hidden
            if not self.hidden:
                self._hide_members(hidden)

    def drawn(self) -> Area:
        return functools.reduce(Area.__or__, (layer.drawn() for layer in self.members), self._lost)

    def leave(self) -> Area:
        self._placed = False
        return self.drawn()

    def collect_changes(self, areas: list[Area]) -> None:
        if self._lost is not _NOTHING:
            areas.append(self._lost)
        for layer in reversed(self.members):
            layer.collect_changes(areas)

    def finish_refresh(self) -> None:
        self._lost = _NOTHING
        for layer in self.members:
            layer.finish_refresh()

    def from_the_top(self) -> list[Layer]:
        """Itself and every layer that the firmware would ask for pixels, hidden or not."""
        layers: list[Layer] = [self]
        for layer in () if self.hidden else reversed(self.members):
            layers += layer.from_the_top() if isinstance(layer, Group) else [layer]
        return layers

    def _hide_members(self, hidden: bool) -> None:
        for layer in self.members:
            layer.hide_with_group(hidden)


def meeting(stack: list[Layer], area: Area) -> Iterator[tuple[int, Layer, Area]]:
    """The visible layers that reach into the area, each with its depth and its part of the area."""
    left, top, right, bottom = area
    for depth, layer in enumerate(stack):
        x1, y1, x2, y2 = layer.area
        if x1 < right and left < x2 and y1 < bottom and top < y2 and not layer.hidden:
            yield depth, layer, area & layer.area


@functools.lru_cache(maxsize=512)
def _look(
    bitmap: tuple[bytes, Area, int],
    grid: tuple[bytes, int, int, int],
    pose: tuple[bool, bool, Transform],
    colours: tuple[int, ...],
) -> Look:
    """Most frames only move what is already known."""
    data, whole, bits = bitmap
    tiles, columns, width, height = grid
    flip_x, flip_y, transform = pose
    values = unpacked(np.frombuffer(data, np.uint8).reshape(whole.height, -1), bits)
    sheet = values[:, : whole.width].reshape(-1, height, whole.width // width, width)
    down, across = np.divmod(np.array(list(tiles)).reshape(-1, columns), sheet.shape[2])
    upright = sheet[down, :, across].swapaxes(1, 2).reshape(-1, columns * width)
    laid = transform.laid(upright[:: -1 if flip_y else 1, :: -1 if flip_x else 1])
    picture = np.array([*colours, CLEAR], np.int32).take(laid, mode="clip")
    return Look(picture.astype(np.uint16), picture != CLEAR, CLEAR not in picture)


@functools.lru_cache(maxsize=64)
def _plain(colour: int, width: int, height: int) -> Look:
    shape = height, width
    return Look(np.broadcast_to(np.uint16(colour), shape), np.broadcast_to(True, shape), True)
