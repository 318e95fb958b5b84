"""The two kinds of clown, and how their pictures are numbered."""

COSTUMES = ("baby", "dancer", "auguste", "pierrot", "jester", "giant")


class Anatomy:
    """A clown is a stack of parts. Each part has a picture for each size and costume.

    `name` is also the name of its pictures in a pack. With dice, the size is the pips.
    """

    def __init__(self, name: str, *, parts: int, face: int, sizes: int, costumes: int) -> None:
        self.name = name
        self.parts = parts
        self.face = face  # This part has the face.
        self.sizes = sizes
        self.costumes = costumes  # Each size has so many.
        self.pictures_of_a_part = sizes * costumes

    def picture(self, part: int, size: int, costume: int = 0) -> int:
        """Return the picture's number. Parts count from 0 at the shoes, and sizes from 1."""
        return (part * self.sizes + size - 1) * self.costumes + costume

    def part_of(self, picture: int) -> int:
        return picture // self.pictures_of_a_part

    def size_of(self, picture: int) -> int:
        return picture // self.costumes % self.sizes + 1

    def costume_of(self, picture: int) -> int:
        """Return its place in COSTUMES. With dice, each number of pips has its own costume."""
        return picture % self.costumes if self.costumes > 1 else picture % self.sizes


DICE = Anatomy("dice", parts=8, face=6, sizes=6, costumes=1)
CARDS = Anatomy("cards", parts=6, face=4, sizes=5, costumes=5)
