"""The panel's six cards of one part. Each shows its pips, and its picture or who holds it."""

from micropython import const

from clown.anatomy import DICE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from clown.graphics.scene import Scene

_COLUMNS = const(2)
_ROWS = const(3)


class Rack:
    def __init__(self, scene: "Scene", part: int) -> None:
        self._scene = scene
        width, height = scene.pack.width("rack"), scene.pack.height("rack")
        scene.add("rack", scene.panel, height)
        inset = scene.pack.height("thumb") + scene.pack.number("thumb_top")
        card_width = width // _COLUMNS
        self._faces = []
        for index in range(DICE.sizes):
            row, column = divmod(index, _COLUMNS)
            x = scene.panel - width // 2 + card_width * column + card_width // 2
            y = row * height // _ROWS + inset
            self._faces.append(scene.add("thumb", x, y, DICE.picture(part, index + 1)))

    def deal(self, part: int) -> None:
        """Show the six cards of another part."""
        for index, face in enumerate(self._faces):
            self._scene.repaint(face, "thumb", DICE.picture(part, index + 1))

    def show_holder(self, pips: int, kind: str, animal: int) -> None:
        """Show the player who holds a card, in place of its picture."""
        self._scene.repaint(self._faces[pips - 1], "token." + kind, animal)
