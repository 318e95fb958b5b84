"""A change that takes time. The loop advances it, whether or not a screen awaits it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator

WHOLE = 256  # the progress of a tween that has ended


class Tween:
    """`draw` is told in each frame how far it has come, from 0 to WHOLE."""

    def __init__(self, ms: int, draw: "Callable[[int], None]") -> None:
        self._ms = ms
        self._draw = draw
        self._run_ms = 0
        self.done = False

    def __await__(self) -> "Generator[None, None, None]":
        while not self.done:
            yield None

    __iter__ = __await__  # Compiled code awaits through this name.

    def advance(self, elapsed: int) -> None:
        self._run_ms = min(self._run_ms + elapsed, self._ms)
        self.done = self._run_ms == self._ms
        self._draw(self._run_ms * WHOLE // self._ms)
