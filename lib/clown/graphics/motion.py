"""Ways to move a sprite. Each starts at once: await it, or let it run beside what follows."""

from displayio import TileGrid
from micropython import const

from .scene import Scene, foot, middle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator

WHOLE = const(256)  # This is the progress of a tween that has ended.
HOP_MS = const(200)
_SWING_MS = const(300)


class Tween:
    """A change that takes time. The loop advances it, whether or not a screen awaits it."""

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


def animate(scene: Scene, ms: int, draw: "Callable[[int], None]") -> Tween:
    """Call `draw` in each frame for `ms` milliseconds, with the progress from 0 to WHOLE."""
    tween = Tween(ms, draw)
    scene.tweens.append(tween)
    return tween


def next_frame(scene: Scene) -> Tween:
    """Await this to draw what has changed by itself, where more would be too much for a frame."""
    return animate(scene, 1, lambda _: None)


def glide(scene: Scene, sprite: TileGrid, x: int, y: int, ms: int, arc: int = 0) -> Tween:
    """Move a sprite to a place, in a curve that is `arc` pixels high."""
    left, top, dx, dy = sprite.x, sprite.y, x - middle(sprite), y - foot(sprite)

    def draw(progress: int) -> None:
        sprite.x = left + dx * progress // WHOLE
        sprite.y = top + dy * progress // WHOLE - rise(progress, arc)

    return animate(scene, ms, draw)


def hop(scene: Scene, sprite: TileGrid, times: int = 1) -> Tween:
    top, height = sprite.y, scene.icon // 3

    def draw(progress: int) -> None:
        sprite.y = top - rise(progress * times % WHOLE, height)

    return animate(scene, times * HOP_MS, draw)


def wobble(scene: Scene, sprite: TileGrid, swings: int) -> Tween:
    """Swing a sprite from side to side, and end where it began."""
    left, reach = sprite.x, scene.icon // 8

    def draw(progress: int) -> None:
        phase = (progress * swings + WHOLE * 3 // 4) % WHOLE
        sprite.x = left + abs(4 * phase - 2 * WHOLE) * reach // WHOLE - reach

    return animate(scene, swings * _SWING_MS, draw)


def rise(progress: int, height: int) -> int:
    """Tell how high a thrown thing is. It reaches `height` halfway, and lands at the end."""
    return (8 * height * progress * (WHOLE - progress) // (WHOLE * WHOLE) + 1) // 2
