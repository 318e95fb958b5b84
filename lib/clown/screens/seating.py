"""Six seats in two rows, each with a child's animal, a robot or nobody."""

from ..pictures import TILES, animal_picture
from ..play import KINDS
from ..scene import Scene

EMPTY = "empty"
SEATS = 6


def remembered(settings: dict[str, str]) -> list[str]:
    return [settings[f"seat_{seat + 1}"] for seat in range(int(settings["players"]))]


def remember(settings: dict[str, str], kinds: list[str]) -> None:
    settings["players"] = str(len(kinds))
    for seat in range(SEATS):
        settings[f"seat_{seat + 1}"] = kinds[seat] if seat < len(kinds) else KINDS[0]


class Seating:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self.sprites = [
            scene.add(
                "animal",
                seat,
                scene.stage * (2 * (seat % 3) + 1) // 6,
                (scene.floor * (3 + 4 * (seat // 3)) // 5 + scene.tile) // 2,
            )
            for seat in range(SEATS)
        ]
        self._kinds = [KINDS[0]] * SEATS

    def show(self, kinds: list[str]) -> None:
        for seat, kind in enumerate(kinds + [EMPTY] * (SEATS - len(kinds))):
            if kind == self._kinds[seat]:
                continue
            self._kinds[seat] = kind
            if kind == EMPTY:
                self._scene.repaint(self.sprites[seat], "tile", TILES.index(EMPTY))
            else:
                self._scene.repaint(self.sprites[seat], "animal", animal_picture(seat, kind))
