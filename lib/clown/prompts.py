"""The corner that shows what to press: two rows, each a button and what it does."""

from .controls import Controls
from .pictures import BATTERY, BUTTONS, HAND, LONG_PRESS
from .scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.buttons import Buttons

_HESITATION_MS = 4000
_HAND_BOB_MS = 400
_DIP = 2


class Prompts:
    def __init__(self, scene: Scene, controls: Controls, buttons: "Buttons") -> None:
        self._scene = scene
        self._controls = controls
        self._labels = buttons.labels
        while len(scene.overlay):  # what was there before a crash
            scene.overlay.pop()
        icon = scene.icon
        left, right = scene.panel - icon // 2, scene.panel + icon // 2
        foot = scene.height - 1
        self.top = foot - 2 * icon - 1
        rows = (self.top + icon, foot)
        self._keys = [scene.add("button", 0, left, y, scene.overlay) for y in rows]
        self._meanings = [scene.add("icon", 0, right, y, scene.overlay) for y in rows]
        self._hand = scene.add("icon", HAND, left - icon, rows[0], scene.overlay)
        self._ring = scene.add("ring", 0, scene.stage // 2, scene.height // 2, scene.overlay)
        self.battery = scene.add("icon", BATTERY, icon // 2, icon, scene.overlay)
        self._ring.hidden = self.battery.hidden = True
        self._ring_steps = 0
        self._dipped: int | None = None
        self.hide()

    def button_picture(self, name: str) -> int:
        """The picture that matches the button on this board."""
        if not self._controls.has_b and name in ("A", "B"):
            return LONG_PRESS if name == "B" else 0
        label = self._labels.get(name, name)
        return BUTTONS.index(label) if label in BUTTONS else 0

    def show(self, row: int, button: str, meaning: int) -> None:
        self._scene.repaint(self._keys[row], "button", self.button_picture(button))
        self._scene.repaint(self._meanings[row], "icon", meaning)
        self._keys[row].y = self._meanings[row].y
        self._dipped = None
        self._keys[row].hidden = self._meanings[row].hidden = False

    def hide(self) -> None:
        for sprite in self._keys + self._meanings + [self._hand]:
            sprite.hidden = True

    def react(self, waited_ms: int) -> None:
        """Dip the button that is held, and point at A if the child hesitates or tries another."""
        held = self._controls.held
        second = held != "A" or self._controls.means_b()
        row = 1 if second and not self._keys[1].hidden else 0
        dipped = row if held else None
        if dipped != self._dipped:
            self._dipped = dipped
            for index in (0, 1):
                self._keys[index].y = self._meanings[index].y + _DIP * (index == dipped)
        if waited_ms >= _HESITATION_MS or (held and second and row == 0):
            self._hand.hidden = False
            gap = 3 * (waited_ms // _HAND_BOB_MS % 2)
            self._hand.x = self._keys[0].x - self._scene.icon - gap

    def show_ring(self, steps: int) -> None:
        if steps != self._ring_steps:
            self._ring_steps = steps
            self._ring.hidden = not steps
            self._scene.repaint(self._ring, "ring", steps)
