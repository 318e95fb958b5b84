"""A clown on the screen: a stack of parts."""

from displayio import Group, TileGrid

from clown.graphics.scene import Scene, place

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from clown.anatomy import Anatomy

WIDE, NARROW = "wide", "narrow"  # A pack has each clown in these two builds.


class Figure:
    """A figure grows upwards from (x, y). `top` is where its next part would stand."""

    def __init__(
        self,
        scene: Scene,
        anatomy: "Anatomy",
        x: int,
        y: int,
        group: Group | None = None,
        build: str = WIDE,
    ) -> None:
        self._scene = scene
        self.group = group
        self.anatomy = anatomy
        self.family = f"{anatomy.name}_{build}"  # This names its pictures in the pack.
        self.x = x
        self.top = y
        self.parts: list[TileGrid] = []
        self.pictures: list[int] = []

    def add(self, picture: int, paint: int = 0) -> None:
        part = self._scene.add(self.family, 0, 0, picture, self.group)
        if paint:
            from clown.graphics.paint import painted

            part.pixel_shader = painted(self._scene.pack.palette(self.family, picture), paint)
        self.put_on(part, picture)

    def dress(self, pictures: "Iterable[int]", paint: bytes = b"") -> None:
        """Add parts. `paint` is empty, or has a byte for each part of the whole clown."""
        for picture in pictures:
            self.add(picture, paint[len(self.parts)] if paint else 0)

    def put_on(self, part: TileGrid, picture: int) -> None:
        """Make a sprite that is already on the screen its next part."""
        place(part, self.x, self.top)
        self.top = part.y
        self.parts.append(part)
        self.pictures.append(picture)

    def take_off(self) -> TileGrid:
        """Let go of the top part. Its sprite stays where it is."""
        self.pictures.pop()
        self.top += self.parts[-1].tile_height
        return self.parts.pop()


def stack_height(scene: Scene, family: str, pictures: "Iterable[int]") -> int:
    """Tell how tall a clown of these parts would be."""
    return sum(scene.pack.height(family, picture) for picture in pictures)
