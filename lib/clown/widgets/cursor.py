"""The frame round the chosen picture."""

from displayio import TileGrid
from micropython import const

from clown.graphics.scene import Scene, show

_SIDES = const(4)  # Each is a sprite, as a frame's empty middle would be slow to draw.
_OVERHANG = const(2)  # The frame reaches so many pixels past a tile.


class Cursor:
    def __init__(self, scene: Scene) -> None:
        self._frame = scene.add_group()
        self._frame.hidden = True
        sides = [scene.add("cursor", 0, 0, side, self._frame) for side in range(_SIDES)]
        top, left, right, bottom = sides
        top.x = top.y = left.x = bottom.x = 0
        left.y = right.y = top.tile_height
        right.x = bottom.y = top.tile_width - top.tile_height

    def point_at(self, tile: TileGrid | None) -> None:
        """Move the frame onto a tile. None hides it."""
        show(self._frame, tile is not None)
        if tile is not None:
            self._frame.x, self._frame.y = tile.x - _OVERHANG, tile.y - _OVERHANG
