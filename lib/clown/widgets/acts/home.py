"""The way out, where the clown waves goodbye beside the tent that leads home."""

from micropython import const

from clown.widgets.ring import CLOSE_UP, Ring

_WAVES = const(4)
_WAVE_MS = const(180)


class Act:
    def __init__(self, ring: Ring) -> None:
        self._ring, scene = ring, ring.scene
        beside = scene.add_group(scene.stage - scene.tile, scene.floor, CLOSE_UP)
        scene.add("tile.leave", 0, 0, 0, beside)
        clown = ring.enter(zoom=1)
        clown.body.x = scene.stage // 5
        self._hand = clown.free_hands()[-1]
        ring.start(self._wave())

    async def _wave(self) -> None:
        for lift in (2, -2) * _WAVES:
            await self._ring.pause(_WAVE_MS)
            self._hand.y -= lift
