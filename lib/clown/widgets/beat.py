"""The speed variant's beat: the time in which the children answer, and the ring that runs out."""

from clown.runtime.controls import RING_STEPS, Controls
from clown.runtime.waits import Wait

TYPE_CHECKING = False
if TYPE_CHECKING:
    from clown.stage.stage import Stage


class Beat(Wait):
    """Awaiting it lasts until any button is pressed or the time is up. It can be awaited again.

    While `is_held` the time stands still, and the next press lets it run.
    """

    def __init__(self, stage: "Stage", buttons: tuple[str, ...], ms: int, is_held: bool) -> None:
        self._scene = scene = stage.scene
        self.actions = buttons
        self.is_held = is_held
        self.is_up = False
        self._ms = ms
        self._run_ms = self._steps = 0
        self._presses = stage.controls.presses
        self._sign = scene.add_group(scene.panel, stage.prompts.top + scene.icon * 3 // 2)
        scene.add("icon.yes", scene.icon // 2, 0, 0, self._sign)
        self._ring = scene.add("ring", -scene.icon // 2, 0, RING_STEPS, self._sign)

    def advance(self, elapsed: int, controls: Controls) -> bool:
        if controls.presses != self._presses:
            self._presses, self.is_held, self.done = controls.presses, False, True
        if self.is_held:
            return False
        self._run_ms = min(self._run_ms + elapsed, self._ms)
        if self._run_ms == self._ms and not controls.ring():  # A hold to pause may finish first.
            self.is_up = self.done = True
        steps = self._run_ms * RING_STEPS // self._ms
        if steps == self._steps:
            return False
        self._steps = steps
        self._scene.repaint(self._ring, "ring", RING_STEPS - steps)
        return True

    def remove(self) -> None:
        self._scene.remove(self._sign)
