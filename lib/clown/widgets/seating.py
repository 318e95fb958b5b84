"""The seats, in two rows: a child's animal or a robot on each, and then one empty stool."""

from displayio import TileGrid
from micropython import const

from clown.seats import SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from clown.graphics.scene import Scene
    from clown.session import Session

_ABREAST = const(3)


class Seating:
    """`sprites` has the taken seats, and then the stool unless all are taken."""

    def __init__(self, scene: "Scene", session: "Session") -> None:
        self._scene = scene
        self._session = session
        self.sprites: list[TileGrid] = []
        self._shown: list[tuple[str, int]] = []

    def show(self, kinds: list[str]) -> None:
        """Show who sits where. Only the seats that have changed are drawn again."""
        scene = self._scene
        wanted = [("animal." + kind, self._session.animal(seat)) for seat, kind in enumerate(kinds)]
        wanted = (wanted + [("tile.empty", 0)])[:SEATS]
        while len(self.sprites) > len(wanted):
            scene.remove(self.sprites.pop())
        for seat, (picture, index) in enumerate(wanted):
            if seat == len(self.sprites):
                row, column = divmod(seat, _ABREAST)
                x = scene.stage * (2 * column + 1) // (2 * _ABREAST)
                y = scene.floor * (3 + 4 * row) // 10 + scene.tile // 2
                self.sprites.append(scene.add(picture, x, y, index))
            elif (picture, index) != self._shown[seat]:
                scene.repaint(self.sprites[seat], picture, index)
        self._shown = wanted
