"""A clown on the screen: a stack of parts."""

from displayio import Group, TileGrid

from ..graphics.scene import Scene, place
from ..play import CARD_COSTUMES

_FACES = {"dice": (6, 6), "cards": (4, 25)}  # which part it is, and how many pictures a part has


class Figure:
    """It grows upwards from (x, y), out of the pictures of one family."""

    def __init__(
        self, scene: Scene, family: str, x: int, y: int, group: Group | None = None
    ) -> None:
        self._scene = scene
        self.group = group
        self.family = family
        self.x = x
        self.top = y
        self.parts: list[TileGrid] = []
        self.pictures: list[int] = []

    def add(self, picture: int) -> None:
        self.put_on(self._scene.add(self.family, 0, 0, picture, self.group), picture)

    def put_on(self, part: TileGrid, picture: int) -> None:
        place(part, self.x, self.top)
        self.top = part.y
        self.parts.append(part)
        self.pictures.append(picture)

    def take_off(self) -> TileGrid:
        self.pictures.pop()
        self.top += self.parts[-1].tile_height
        return self.parts.pop()

    def face(self) -> tuple[TileGrid, int] | None:
        """With its place among the family's faces."""
        part, each = _FACES[self.family.split("_")[0]]
        return (self.parts[part], self.pictures[part] % each) if part < len(self.parts) else None

    def costume(self, part: int) -> int:
        """Its place in the cast."""
        return self.pictures[part] % (CARD_COSTUMES if self.family.split("_")[0] == "cards" else 6)
