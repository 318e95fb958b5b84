"""A beam in an animal's colour. It comes down in bands, as all at once is too much for a frame."""

from displayio import TileGrid
from micropython import const

from clown.graphics.motion import HOP_MS, WHOLE, Tween, animate
from clown.graphics.scene import Scene

_SLOW_HOPS = const(2)
_EARLY_MS = const(40)  # A sweep ends a frame before the hops, as their last also draws a question.
_OFF_MS = const(135)


class Spotlight:
    """A sweep takes as long as so many `hops` of a podium. It `is_quick` if it has few pixels."""

    def __init__(self, scene: Scene, picture: str, is_quick: bool = False) -> None:
        self.hops = 1 if is_quick else _SLOW_HOPS
        self._scene = scene
        self._picture = picture
        self._group = scene.add_group()
        # A band has a sprite only while it is lit.
        self._bands: list[TileGrid | None] = [None] * scene.pack.number("bands")
        self._sweep: Tween | None = None
        self._bands_turned = self._x = 0
        self.animal: int | None = None

    def turn_to(self, animal: int | None, x: int = 0) -> Tween:
        """Sweep the beam to `x`, in the colour of an animal. None puts it out."""
        if self._sweep in self._scene.tweens:
            self._scene.tweens.remove(self._sweep)
        self.animal, self._x, self._bands_turned = animal, x, 0
        ms = _OFF_MS if animal is None else self.hops * HOP_MS - _EARLY_MS
        self._sweep = animate(self._scene, ms, self._draw)
        return self._sweep

    def _draw(self, progress: int) -> None:
        while self._bands_turned < progress * len(self._bands) // WHOLE:
            self._turn(self._bands_turned)
            self._bands_turned += 1

    def _turn(self, index: int) -> None:
        band = self._bands[index]
        if self.animal is not None:
            band = self._bands[index] = band or self._add_band(index)
            band.x = self._x - band.tile_width // 2
            # The animals' beams differ only in their palettes.
            first_band = self.animal * len(self._bands)
            band.pixel_shader = self._scene.pack.palette(self._picture, first_band)
        elif band:
            self._group.remove(band)
            self._bands[index] = None

    def _add_band(self, index: int) -> TileGrid:
        """Add a band. Its picture may be a single row, repeated, which takes little heap."""
        scene, count = self._scene, len(self._bands)
        top, bottom = scene.floor * index // count, scene.floor * (index + 1) // count
        band = scene.tiled(self._picture, 0, top, 1, bottom - top, index)
        self._group.append(band)
        return band
