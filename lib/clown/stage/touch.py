"""Turns fingers on the screen into presses. A board without touch never loads this.

A screen offers targets, each with an answer. A finger on a target is like a button of that name,
which is held for as long as the finger stays.
"""

from displayio import Group, TileGrid

from clown.runtime.controls import NO_TARGET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from clown.graphics.scene import Scene
    from hardware.device import Device

    Box = tuple[int, int, int, int]  # It is a left, top, width and height in the scene's pixels.


class Touch:
    """`anywhere` is the answer of a finger that is near no target."""

    scene: "Scene"  # The stage sets it.

    def __init__(self, device: "Device") -> None:
        assert device.fingers
        self._events = device.fingers.events
        self._display = device.display
        self._held: dict[int, tuple[str, int, int]] = {}  # It has each finger's answer and place.
        self.forget_targets()

    def forget_targets(self) -> None:
        self.targets: list[tuple[TileGrid | Box, str]] = []
        self.anywhere = NO_TARGET

    def poll(self, needs_a_hold: bool) -> str:
        """Return the answer of the next finger that came down, or ""."""
        while self._events:
            finger, x, y, is_down = self._events.pop(0)
            if is_down:
                return self._hold(finger, *self._in_scene(x, y))
            self._held.pop(finger, None)
        # The finger that has just chosen the parents' cog may stay on it for the hold.
        for finger, (answer, x, y) in self._held.items() if needs_a_hold else ():
            if answer != "A" and self.answer_at(x, y) == "A":
                return self._hold(finger, x, y)
        return ""

    def held(self) -> list[str]:
        return [answer for answer, _, _ in self._held.values()]

    def answer_at(self, x: int, y: int) -> str:
        """Find the nearest target. A small finger may miss one by half an icon."""
        nearest, answer = self.scene.icon // 2 + 1, self.anywhere
        for (left, top, width, height), each in self._boxes():
            across = max(left - x, x + 1 - left - width, 0)
            down = max(top - y, y + 1 - top - height, 0)
            if max(across, down) < nearest:
                nearest, answer = max(across, down), each
        return answer

    def place_for_hand(self, answer: str) -> tuple[int, int, bool] | None:
        """Find a place beside the first target with this answer, and tell if it is on its right."""
        icon = self.scene.icon
        for (left, top, width, height), each in self._boxes():
            if each == answer:
                y = min(max(top + (height - icon) // 2, 0), self.scene.height - icon)
                return (left - icon, y, False) if left > icon else (left + width, y, True)
        return None

    def _hold(self, finger: int, x: int, y: int) -> str:
        answer = self.answer_at(x, y)
        self._held[finger] = answer, x, y
        return answer

    def _in_scene(self, x: int, y: int) -> tuple[int, int]:
        root: Group = self._display.root_group
        scale: int = root[-1].scale  # type: ignore[union-attr]
        return (x - root.x) // scale, (y - root.y) // scale

    def _boxes(self) -> "list[tuple[Box, str]]":
        """Return the targets that can be seen, in the order in which they were offered."""
        seen = _visible_sprites(self.scene.sprites)
        boxes = [
            (target if isinstance(target, tuple) else seen.get(id(target)), answer)
            for target, answer in self.targets
        ]
        return [(box, answer) for box, answer in boxes if box]


def _visible_sprites(outermost: Group) -> "dict[int, Box]":
    """Return each sprite's box by its id, however its groups move and enlarge it."""
    boxes = {}
    groups = [(outermost, 0, 0, 1)]
    while groups:
        group, left, top, scale = groups.pop()
        for layer in group:
            x, y = left + layer.x * scale, top + layer.y * scale
            if isinstance(layer, Group) and not layer.hidden:
                groups.append((layer, x, y, scale * layer.scale))
            elif isinstance(layer, TileGrid) and not layer.hidden:
                width, height = layer.width * layer.tile_width, layer.height * layer.tile_height
                boxes[id(layer)] = x, y, width * scale, height * scale
    return boxes
