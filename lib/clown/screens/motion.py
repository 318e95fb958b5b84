"""Ways to move a sprite, or a group of them."""

from displayio import Group, TileGrid

from ..pictures import HEART
from ..scene import middle
from ..toy import Toy


def glide(toy: Toy, layer: TileGrid | Group, dx: int, dy: int, frames: int, arc: int = 0) -> None:
    """Move by so much, in a curve that is `arc` pixels high."""
    x, y = layer.x, layer.y
    for step in toy.frames(frames):
        layer.x = x + dx * step // frames
        layer.y = y + dy * step // frames - 4 * arc * step * (frames - step) // (frames * frames)


def hop(toy: Toy, layer: TileGrid | Group, frames: int = 6) -> None:
    glide(toy, layer, 0, 0, frames, toy.scene.icon // 4)


def wobble(toy: Toy, layer: TileGrid | Group, swings: int) -> None:
    reach = toy.scene.icon // 8
    for _ in range(swings):
        for dx in (reach, -reach, -reach, reach):
            glide(toy, layer, dx, 0, 3)


def send_heart(toy: Toy, source: TileGrid) -> None:
    scene = toy.scene
    heart = scene.add("icon", HEART, middle(source), source.y + scene.icon // 2)
    glide(toy, heart, 0, -2 * scene.icon, 16)
    scene.remove(heart)
