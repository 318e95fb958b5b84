"""A small way out at the left end of the fence: the parents' cog, or the tent."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from clown.graphics.scene import Scene


class Plaque:
    def __init__(self, scene: "Scene", name: str) -> None:
        self._scene = scene
        self._picture = "plaque." + name
        self._is_lit = False
        self.width = scene.pack.width("plaque")
        self.sprite = scene.add(self._picture, self.width // 2, scene.height)

    def light(self, is_chosen: bool) -> None:
        if is_chosen != self._is_lit:
            self._is_lit = is_chosen
            self._scene.repaint(self.sprite, self._picture, int(is_chosen))
