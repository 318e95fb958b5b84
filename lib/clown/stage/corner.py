"""The corner that shows what to press: two rows, each with a button and what it does."""

from displayio import TileGrid
from micropython import const

from ..graphics.scene import Scene, show

NO_ROW = const(-1)
_DIP = const(2)  # pixels by which a button that is held sinks
_BOB = const(3)  # pixels by which the hand moves back and forth


class Corner:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self.top = scene.height - 2 * scene.icon - 2
        feet = (self.top + scene.icon, scene.height - 1)
        self._buttons = [self._add("icon", scene.panel - scene.icon // 2, y) for y in feet]
        self._meanings = [self._add("icon", scene.panel + scene.icon // 2, y) for y in feet]
        self._hand = self._add("icon.hand", 0, 0)
        self._painted = [("", ""), ("", "")]
        self._dipped = NO_ROW

    def show(self, rows: list[tuple[str, str]]) -> None:
        """Show each row's two pictures. What is there already is left alone."""
        for row, (button, meaning) in enumerate(zip(self._buttons, self._meanings)):
            if row < len(rows):
                for sprite, wanted, painted in zip(
                    (button, meaning), rows[row], self._painted[row]
                ):
                    if wanted != painted:
                        self._scene.repaint(sprite, wanted)
                self._painted[row] = rows[row]
            show(button, row < len(rows))
            show(meaning, row < len(rows))
        show(self._hand, False)
        self.dip(NO_ROW)

    def dip(self, row: int) -> bool:
        """Let a row's button sink, and the other rise. Tell whether that changed the picture."""
        if row == self._dipped:
            return False
        self._dipped = row
        for each in range(len(self._buttons)):
            self._buttons[each].y = self._meanings[each].y + (_DIP if each == row else 0)
        return True

    def point_at(self, row: int, drawn_back: bool) -> bool:
        """Show the hand beside a row's button. Tell whether that changed the picture."""
        x = self._buttons[row].x - self._scene.icon - (_BOB if drawn_back else 0)
        if self._hand.x == x and not self._hand.hidden:
            return False
        self._hand.x, self._hand.y = x, self._meanings[row].y
        show(self._hand, True)
        return True

    def _add(self, picture: str, x: int, y: int) -> TileGrid:
        sprite = self._scene.add(picture, x, y, 0, self._scene.overlay)
        sprite.hidden = True
        return sprite
