"""Ways to move a sprite. Each starts at once: await it, or let it run beside what follows."""

from displayio import TileGrid

from .scene import Scene, foot, middle
from .tween import WHOLE, Tween

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

HOP_MS = 200
_SWING_MS = 300


def animate(scene: Scene, ms: int, draw: "Callable[[int], None]") -> Tween:
    """Call `draw` in each frame for `ms` milliseconds, with the progress from 0 to WHOLE."""
    tween = Tween(ms, draw)
    scene.tweens.append(tween)
    return tween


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
