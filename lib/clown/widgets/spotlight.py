"""A beam in a seat's colour. It travels down in bands: all at once would take several frames."""

from ..graphics.motion import HOP_MS, animate
from ..graphics.scene import Scene, show
from ..graphics.tween import WHOLE, Tween

SWEEP_HOPS = 2


class Spotlight:
    def __init__(self, scene: Scene, picture: str) -> None:
        self._scene = scene
        self._picture = picture
        self._bands = scene.add_group()
        self._count = scene.pack.number("bands")
        self._sweep: Tween | None = None
        self._reached = self._x = 0
        self.seat: int | None = None

    def turn_to(self, seat: int | None, x: int = 0) -> Tween:
        """None puts it out."""
        if self._sweep in self._scene.tweens:
            self._scene.tweens.remove(self._sweep)
        self.seat, self._x, self._reached = seat, x, 0
        self._sweep = animate(self._scene, SWEEP_HOPS * HOP_MS, self._draw)
        return self._sweep

    def _draw(self, progress: int) -> None:
        scene, bands = self._scene, self._bands
        while self._reached * WHOLE < progress * self._count:
            if self._reached == len(bands):  # made at first need, which spares a new screen's time
                band = scene.add(self._picture, 0, 0, self._reached, bands)
                band.y = scene.floor * self._reached // self._count
            band = bands[self._reached]  # type: ignore[assignment]
            self._reached += 1
            show(band, self.seat is not None)
            if self.seat is not None:
                band.x = self._x - band.tile_width // 2
                band.pixel_shader = scene.pack.palette(self._picture, self.seat * self._count)
