"""The panel's six cards of one part. Each shows its pips, and its picture or who holds it."""

from micropython import const

from engine.dice import PIPS

from ..anatomy import DICE
from ..graphics.scene import Scene, foot, middle
from ..variants import PERSON

_COLUMNS = const(2)
_ROWS = const(3)


class Rack:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        width, height = scene.pack.width("rack"), scene.pack.height("rack")
        scene.add("rack", scene.panel, height)
        inset = scene.pack.height("thumb") + scene.pack.number("thumb_top")
        card_width = width // _COLUMNS
        self._faces = []
        for index in range(len(PIPS)):
            row, column = divmod(index, _COLUMNS)
            x = scene.panel - width // 2 + card_width * column + card_width // 2
            self._faces.append(scene.add("thumb", x, row * height // _ROWS + inset))

    def show(self, part: int, pips: int, holder: int | None = None, kind: str = PERSON) -> None:
        """Shows a card's picture, or else the player of this `kind` whose seat holds it."""
        if holder is None:
            self._scene.repaint(self._faces[pips - 1], "thumb", DICE.picture(part, pips))
        else:
            self._scene.repaint(self._faces[pips - 1], "token." + kind, holder)

    def position(self, pips: int) -> tuple[int, int]:
        """Returns the middle and the foot of a card's picture."""
        return middle(self._faces[pips - 1]), foot(self._faces[pips - 1])
