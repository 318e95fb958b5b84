"""An act's props. All are read before it begins, as play leaves no large gap in a small heap."""

from displayio import Palette, TileGrid

from ..graphics.scene import Scene, place


class Props:
    """Holds the first `count` pictures of a family. Any number of sprites can show each."""

    def __init__(self, scene: Scene, family: str, count: int) -> None:
        self._sprites = scene.sprites
        self._pictures = [
            (scene.pack.bitmap(family, index), scene.pack.palette(family, index))
            for index in range(count)
        ]

    def add(self, index: int, x: int, y: int, palette: Palette | None = None) -> TileGrid:
        """Stand a prop on (x, y), in front of everything else."""
        bitmap, own_palette = self._pictures[index]
        sprite = TileGrid(bitmap, pixel_shader=palette or own_palette)
        place(sprite, x, y)
        self._sprites.append(sprite)
        return sprite
