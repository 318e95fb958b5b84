"""The clown of the dressing room, whose parts can be changed and painted one by one."""

from clown.anatomy import DICE
from clown.backstage.gallery import pack_parts
from clown.graphics.paint import WHEEL, painted
from clown.stage.figure import Figure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from clown.stage.stage import Stage


class Dummy:
    """`pictures` and `paint` are its outfit. `figure` has as much of that as is on the screen."""

    def __init__(self, stage: "Stage", x: int, pictures: list[int], paint: bytes) -> None:
        self._scene, self._life = stage.scene, stage.life
        self._group = stage.scene.add_group()
        self.figure = Figure(stage.scene, DICE, x, stage.scene.floor, self._group)
        self.pictures = pictures
        self.paint = bytearray(paint)

    def packed(self) -> bytes:
        return pack_parts(DICE, self.pictures, bytes(self.paint))

    def dress(self, parts: int) -> None:
        """Put on parts until so many are there. Once it is whole, it comes to life."""
        self.figure.dress(self.pictures[len(self.figure.parts) : parts], bytes(self.paint))
        self._come_to_life()

    def start_again(self, pictures: list[int]) -> None:
        """Take everything off, and lay out another outfit with no paint."""
        self.pictures, self.paint = pictures, bytearray(DICE.parts)
        self._life.clear()
        self._scene.erase(self._group)
        while self.figure.parts:
            self.figure.take_off()

    def flip(self, part: int) -> int:
        """Change a part for the next of its six, and return that one's size."""
        figure, size = self.figure, DICE.size_of(self.pictures[part]) % DICE.sizes + 1
        self.pictures[part] = DICE.picture(part, size)
        self._life.clear()
        taken_off = [figure.take_off() for _ in range(part, DICE.parts)]
        self._group.remove(taken_off.pop())
        figure.add(self.pictures[part], self.paint[part])
        for picture in self.pictures[part + 1 :]:
            figure.put_on(taken_off.pop(), picture)
        self._come_to_life()
        return size

    def recolour(self, part: int) -> int:
        """Give a part the next paint, and return that paint."""
        self.paint[part] = paint = (self.paint[part] + 1) % len(WHEEL)
        plain = self._scene.pack.palette(self.figure.family, self.pictures[part])
        self.figure.parts[part].pixel_shader = painted(plain, paint)
        return paint

    def _come_to_life(self) -> None:
        if len(self.figure.parts) == DICE.parts:
            self._life.clear()
            self._life.add_clown(self.figure)
