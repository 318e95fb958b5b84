"""Asks the child's questions, and shows in the corner and on lit keys how to answer them."""

from micropython import const

from clown.runtime.controls import ARROWS, CONFIRM, NO_TARGET, PAUSE, Controls
from clown.runtime.waits import Question

from .corner import NO_ROW, Corner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import TileGrid

    from clown.graphics.scene import Scene
    from clown.runtime.lights import Lights

    from .touch import Box

_HESITATION_MS = const(4000)  # After so long, the hand points at a button.
_HAND_BOB_MS = const(720)
_GREEN = const(0x00FF00)
_RED = const(0xFF0000)
_YELLOW = const(0xFFC000)
_ANY_ACTION = ("A", "B") + ARROWS + (CONFIRM, PAUSE)


class Prompts:
    """A meaning such as "roll" or "yes" is the name of an icon."""

    def __init__(self, scene: "Scene", controls: Controls, lights: "Lights") -> None:
        self._scene = scene
        self._controls = controls
        self._lights = lights
        self.corner = Corner(scene)
        self.top = self.corner.top
        self.own_keys: dict[str, int] = {}  # Any keys here are lit in place of the question's.
        self.may_point = True  # Otherwise the hand stays away.
        self._has_tried = False
        self._hand_at = 0, 0, False
        self.hide()

    async def ask(
        self, on_a: str, on_b: str = "", patience_ms: int = 0, hint_b: bool = False
    ) -> bool:
        """Wait for A or B. Return True for A, or when patience runs out."""
        self._prepare(on_a, "B", on_b)
        self._hinted_row = 1 if hint_b else 0
        if not on_b:
            self.offer_anywhere("A")
        # With one button and nothing to refuse, a long press is as good as a short one.
        actions = ("A",) if self._controls.has_b and not on_b else ("A", "B")
        action = await Question(actions, self._react, patience_ms)
        self.hide()
        return action != "B" or not on_b

    async def browse(
        self, on_a: str, arrow: str = "RIGHT", on_arrow: str = "next", patience_ms: int = 0
    ) -> str:
        """Wait for any action in a menu. Where there are no arrows, B counts as `arrow`."""
        has_arrows = self._controls.has_arrows
        if (arrow, on_arrow) == ("DOWN", "next"):
            on_arrow = "below"
        self._prepare(on_a, arrow if has_arrows else "B", on_arrow)
        action = await Question(_ANY_ACTION, self._react, patience_ms, guarded=on_a == "hold")
        self.hide()
        return arrow if action == "B" and not has_arrows else action

    def offer(self, target: "TileGrid | Box", answer: str) -> None:
        """Let a tap on a sprite or a box answer the next question, like a button of that name."""
        if self._controls.touch:
            self._controls.touch.targets.append((target, answer))

    def offer_anywhere(self, answer: str) -> None:
        """Let a tap beside all targets answer the next question too."""
        if self._controls.touch:
            self._controls.touch.anywhere = answer

    def button_picture(self, name: str) -> str:
        """Name the picture that looks like this button on this board."""
        if not self._controls.has_b and name in ("A", "B"):
            return "button.held" if name == "B" else "button.plain"
        label = self._controls.labels.get(name, name)
        is_drawn = label == name or self._scene.pack.has("button." + label)
        return "button." + (label if is_drawn else "plain")

    def hide(self) -> None:
        self._rows: list[tuple[str, str]] = []  # Each has a button's name and its meaning.
        self._keys: dict[str, int] = {}
        self._hinted_row = 0
        if self._controls.touch:
            self._controls.touch.forget_targets()

    def draw(self) -> None:
        """Show the question. This waits for the screen's `await`, so two in a row do not blink."""
        scene, touch = self._scene, self._controls.touch
        pictures = []
        for button, meaning in self._rows:
            pictures += ["" if self._controls.by_finger else self.button_picture(button), meaning]
        self.corner.show(pictures)
        self._lights.show_keys(self.own_keys or self._keys)
        self._hand_at = scene.panel - 2 * scene.icon, self.corner.row_top(self._hinted_row), False
        if touch and self._controls.by_finger and self._rows:
            self._hand_at = touch.place_for_hand(self._rows[self._hinted_row][0]) or self._hand_at

    def _prepare(self, on_a: str, other: str, on_other: str) -> None:
        self._has_tried = False  # A button still held from the last question is no try at this one.
        self._rows = [("A", "icon." + on_a)]
        self._keys = {"A": _GREEN}
        if on_other:
            self._rows.append((other, "icon." + on_other))
            self._keys[other] = _RED if other == "B" else _YELLOW
        scene, pitch = self._scene, self._scene.icon + 2
        for row, (button, _) in enumerate(self._rows):
            top = scene.height - (2 - row) * pitch
            self.offer((scene.stage, top, scene.width - scene.stage, pitch), button)

    def _react(self, waited_ms: int) -> bool:
        """Dip the button that is held, and point at one if the child hesitates or tries another."""
        controls = self._controls
        if controls.pressed:
            self._has_tried = True
        row, is_wrong = NO_ROW, False
        if self._has_tried and controls.held:
            is_other = controls.held != "A" or controls.means_b()
            is_wrong = (is_other and len(self._rows) == 1) or controls.held == NO_TARGET
            row = 1 if is_other and not is_wrong else 0
        changed = self.corner.dip(row)
        if self.may_point and (is_wrong or waited_ms >= _HESITATION_MS):
            x, y, leftwards = self._hand_at
            drawn_back = waited_ms // _HAND_BOB_MS % 2 == 1
            changed = self.corner.point(x, y, drawn_back, leftwards) or changed
        return changed
