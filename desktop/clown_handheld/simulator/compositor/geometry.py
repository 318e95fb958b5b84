"""Areas of the panel, and how a layer's own coordinates map to them."""

from typing import Any, NamedTuple

from numpy.typing import NDArray


class Area(NamedTuple):
    """False when empty. `x2` and `y2` lie just outside."""

    x1: int = 0
    y1: int = 0
    x2: int = 0
    y2: int = 0

    @property
    def width(self) -> int:
        return self.x2 - self.x1

    @property
    def height(self) -> int:
        return self.y2 - self.y1

    @property
    def size(self) -> int:
        return self.width * self.height

    def __bool__(self) -> bool:
        return self.x1 < self.x2 and self.y1 < self.y2

    def __and__(self, other: "Area") -> "Area":
        (a1, b1, a2, b2), (x1, y1, x2, y2) = self, other
        return Area(max(a1, x1), max(b1, y1), min(a2, x2), min(b2, y2))

    def __or__(self, other: "Area") -> "Area":
        """The box round both."""
        if not (self and other):
            return self or other
        (a1, b1, a2, b2), (x1, y1, x2, y2) = self, other
        return Area(min(a1, x1), min(b1, y1), max(a2, x2), max(b2, y2))

    def within(self, whole: "Area") -> tuple[slice, slice]:
        """Its rows and columns in an array of the whole."""
        (x1, y1, x2, y2), (x, y, _, _) = self, whole
        return slice(y1 - y, y2 - y), slice(x1 - x, x2 - x)


def between(x1: int, y1: int, x2: int, y2: int) -> Area:
    return Area(min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2))


class Transform(NamedTuple):
    """Where a group's origin lies on the panel, and how far a step takes it along each axis."""

    x: int = 0
    y: int = 0
    dx: int = 1
    dy: int = 1
    transposed: bool = False

    @classmethod
    def of_rotation(cls, degrees: int, panel: Area) -> "Transform":
        dx, dy = {0: (1, 1), 90: (-1, 1), 180: (-1, -1), 270: (1, -1)}[degrees % 360]
        return cls(panel.width * (dx < 0), panel.height * (dy < 0), dx, dy, degrees % 180 != 0)

    def point(self, x: int, y: int) -> tuple[int, int]:
        if self.transposed:
            x, y = y, x
        return self.x + self.dx * x, self.y + self.dy * y

    def area(self, x: int, y: int, width: int, height: int) -> Area:
        return between(*self.point(x, y), *self.point(x + width, y + height))

    def inside(self, x: int, y: int, scale: int) -> "Transform":
        return Transform(*self.point(x, y), self.dx * scale, self.dy * scale, self.transposed)

    def unscaled(self) -> "Transform":
        return self._replace(dx=1 if self.dx > 0 else -1, dy=1 if self.dy > 0 else -1)

    def laid(self, picture: NDArray[Any]) -> NDArray[Any]:
        """An upright picture as it lies in the panel's memory."""
        turned = picture.T if self.transposed else picture
        scaled = turned.repeat(abs(self.dy), 0).repeat(abs(self.dx), 1)
        return scaled[:: self.dy // abs(self.dy), :: self.dx // abs(self.dx)]
