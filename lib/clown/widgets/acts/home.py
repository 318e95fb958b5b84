"""The way out, where the clown waves goodbye beside the tent that leads home."""

from micropython import const

from ..cursor import Cursor
from ..ring import Ring

_WAVES = const(4)
_WAVE_MS = const(180)


class Act:
    def __init__(self, ring: Ring) -> None:
        self._ring, scene = ring, ring.scene
        clown = ring.enter()
        self._arm = clown.split(clown.arms)[1]
        tent = scene.add("tile.leave", scene.stage // 2, scene.floor - scene.icon // 8)
        Cursor(scene).point_at(tent)
        ring.start(self._wave())

    async def _wave(self) -> None:
        for lift in (2, -2) * _WAVES:
            await self._ring.pause(_WAVE_MS)
            self._arm.y -= lift
