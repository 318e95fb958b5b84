"""Two signs that can come up over any screen: the ring that a hold fills, and the low battery."""

from displayio import TileGrid

from clown.graphics.scene import Scene, show


class Signs:
    """Each sign takes its heap only once it has been needed."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._ring: TileGrid | None = None
        self._battery: TileGrid | None = None
        self._steps = 0

    def show_ring(self, steps: int) -> bool:
        """Fill so many steps of the ring; 0 hides it. Tell whether that changed the picture."""
        if steps == self._steps:
            return False
        scene, self._steps = self._scene, steps
        if not self._ring:
            self._ring = scene.add("ring", scene.stage // 2, scene.height // 2, 0, scene.overlay)
        scene.repaint(self._ring, "ring", steps)
        show(self._ring, steps > 0)
        return True

    def show_battery(self, is_low: bool) -> None:
        scene = self._scene
        if is_low and not self._battery:
            self._battery = scene.add("icon.battery", scene.icon // 2, scene.icon, 0, scene.overlay)
        if self._battery:
            show(self._battery, is_low)
