"""What a screen awaits when nothing moves: a rest, or the answer to a question."""

from hardware import TICKS_MASK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator

    from .controls import Controls

BLINK_MS = 135  # A shorter rest would look like a stutter.


class Wait:
    actions: tuple[str, ...] = ()
    guarded = done = False
    answer = ""

    def __await__(self) -> "Generator[Wait, None, str]":
        self.done = False
        yield self
        return self.answer

    __iter__ = __await__  # Compiled code awaits through this name.

    def advance(self, elapsed: int, controls: "Controls") -> bool:
        """Let time pass, and tell whether that changed the picture. It may set `done`."""
        raise NotImplementedError


class Rest(Wait):
    """Shows the picture as it is. A child in a hurry cuts it to a blink."""

    def __init__(self, ms: int = BLINK_MS) -> None:
        self._ms = ms
        self._rested = 0
        self._is_drawn = False

    def advance(self, elapsed: int, controls: "Controls") -> bool:
        if self._is_drawn:  # The first `elapsed` went on drawing what is to be looked at.
            self._rested += elapsed
        self._is_drawn = True
        self.done = self._rested >= (min(self._ms, BLINK_MS) if controls.hurry_ms else self._ms)
        return False


class Question(Wait):
    """Waits for one of `actions`, or a tap. The answer is "" if patience runs out outside a hold.

    `react` is told in each pass how long it has waited, and tells whether it changed the picture.
    If `guarded`, A acts only when it is held.
    """

    def __init__(
        self,
        actions: tuple[str, ...],
        react: "Callable[[int], bool]",
        patience_ms: int = 0,
        guarded: bool = False,
    ) -> None:
        self.actions = actions
        self.guarded = guarded
        self._react = react
        self._patience_ms = patience_ms
        self._waited = 0

    def advance(self, elapsed: int, controls: "Controls") -> bool:
        self._waited = (self._waited + elapsed) & TICKS_MASK
        if controls.action in self.actions or (controls.action and controls.by_finger):
            self.answer, self.done = controls.action, True
        elif 0 < self._patience_ms <= self._waited and not controls.ring():
            self.answer, self.done = "", True
        return self._react(self._waited)
