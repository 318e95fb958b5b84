"""Scripts that run beside a screen's question, so that the child can press again at any time."""

from clown.graphics.motion import Tween

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Coroutine


class Routine(Tween):
    """A routine is a motion that a coroutine drives. That may await other motions, but no Rest."""

    def __init__(self, script: "Coroutine[None, None, None]") -> None:
        self._script = script
        self.done = False

    def advance(self, elapsed: int) -> None:
        try:
            if not self.done:
                self._script.send(None)
        except StopIteration:
            self.done = True
