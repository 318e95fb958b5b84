"""The frame round the chosen picture."""

from displayio import TileGrid

from ..graphics.scene import Scene, show


class Cursor:
    def __init__(self, scene: Scene) -> None:
        self._frame = scene.add_group()
        self._frame.hidden = True
        top, left, right, bottom = (scene.add("cursor", 0, 0, i, self._frame) for i in range(4))
        top.x = top.y = left.x = bottom.x = 0
        left.y = right.y = top.tile_height
        right.x = bottom.y = top.tile_width - top.tile_height

    def point_at(self, tile: TileGrid | None) -> None:
        show(self._frame, tile is not None)
        if tile is not None:
            self._frame.x, self._frame.y = tile.x - 2, tile.y - 2
