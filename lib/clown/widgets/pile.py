"""A stack of cards that grows or shrinks: its top card, on the front edges of the others."""

from displayio import TileGrid
from micropython import const

from ..graphics.scene import Scene, show

LAYERS = 8
_SLICES = const(9)  # A card's picture is cut into so many, and the lowest is its edge.


class Pile:
    def __init__(self, scene: Scene, picture: str, y: int) -> None:
        self.top = top = scene.add(picture, scene.panel, y)
        self._rise = rise = top.tile_height // _SLICES
        self._lowest = top.y
        self._edges = [
            TileGrid(
                top.bitmap,
                pixel_shader=top.pixel_shader,
                tile_height=rise,
                default_tile=_SLICES - 1,
                x=top.x,
                y=y - rise * layer,
            )
            for layer in range(1, LAYERS)
        ]
        for edge in self._edges:
            scene.sprites.append(edge)

    def show(self, layers: int) -> None:
        """Makes the pile so many layers high, from 0 to LAYERS."""
        show(self.top, layers > 0)
        self.top.y = self._lowest - self._rise * max(layers - 1, 0)
        for below, edge in enumerate(self._edges):
            show(edge, below < layers - 1)
