"""An act's props. All are read before it begins, as play leaves no large gap in a small heap."""

from displayio import Palette, TileGrid

from clown.graphics.scene import Scene, place


class Props:
    """Holds the first `count` pictures of a family. Any number of sprites can show each."""

    def __init__(self, scene: Scene, family: str, count: int) -> None:
        self._sprites, pack = scene.sprites, scene.pack
        # The bitmaps come first, or the garbage of reading them would leave holes in between.
        self._bitmaps = [pack.blank(family, index) for index in range(count)]
        self._palettes = [pack.palette(family, index) for index in range(count)]
        for index, bitmap in enumerate(self._bitmaps):
            pack.paint(bitmap, family, index)

    def add(self, index: int, x: int, y: int, palette: Palette | None = None) -> TileGrid:
        """Stand a prop on (x, y), in front of everything else."""
        sprite = TileGrid(self._bitmaps[index], pixel_shader=palette or self._palettes[index])
        place(sprite, x, y)
        self._sprites.append(sprite)
        return sprite
