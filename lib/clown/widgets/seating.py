"""Six seats in two rows, each with a child's animal, a robot or nobody."""

from ..graphics.scene import Scene
from ..variants import SEATS

EMPTY = "empty"


class Seating:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self.sprites = [
            scene.add(
                "tile.empty",
                scene.stage * (2 * (seat % 3) + 1) // 6,
                (scene.floor * (3 + 4 * (seat // 3)) // 5 + scene.tile) // 2,
            )
            for seat in range(SEATS)
        ]
        self._kinds = [EMPTY] * SEATS

    def show(self, kinds: list[str]) -> None:
        for seat, kind in enumerate(kinds + [EMPTY] * (SEATS - len(kinds))):
            if kind == self._kinds[seat]:
                continue
            self._kinds[seat] = kind
            if kind == EMPTY:
                self._scene.repaint(self.sprites[seat], "tile.empty")
            else:
                self._scene.repaint(self.sprites[seat], "animal." + kind, seat)
