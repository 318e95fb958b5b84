"""Shows one picture at a time in the empty room above the clowns, as large as will fit."""

from displayio import Bitmap, Group, TileGrid
from micropython import const

from clown.graphics.motion import next_frame
from clown.graphics.scene import place

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .table import Table

LARGE = const(2)  # This is the most that a picture is enlarged.
_PIXELS_A_FRAME = const(4000)


class Poster:
    """A poster's picture has its middle and its foot at (x, y)."""

    def __init__(self, table: "Table", usual: Bitmap | None = None) -> None:
        """All pictures of the `usual` bitmap's size share it, and need no new gap in the heap."""
        self._scene = table.scene
        self._usual = usual
        self._room = table.room
        self.group = Group()
        table.wall.append(self.group)
        self.x = self.y = self.half_width = 0
        self.hang(0, table.scene.stage)

    def hang(self, left: int, right: int, near: int | None = None) -> None:
        """Let the next pictures hang between two places, in their middle or else `near` an x."""
        self._left, self._right = left, right
        self._near = (left + right) // 2 if near is None else near

    def show(self, name: str, index: int = 0, largest: int = LARGE) -> TileGrid:
        """Show a small picture at once, in place of the last one, and return its sprite."""
        self.clear()
        scene = self._scene
        width, height = scene.pack.width(name, index), scene.pack.height(name, index)
        scale, self.x = self._find_place(width, height, largest)
        self.group.scale, self.half_width = scale, width * scale // 2
        # Where the clowns allow it, all pictures have their middles on one line.
        usual_foot = scene.tile + scene.icon // 3 + height * scale // 2
        self.y = max(min(usual_foot, self._room_at(self.x, self.half_width)), height * scale)
        bitmap = self._usual
        if bitmap is None or (bitmap.width, bitmap.height) != (width, height):
            bitmap = scene.pack.blank(name, index)
        scene.pack.paint(bitmap, name, index)
        sprite = TileGrid(bitmap, pixel_shader=scene.pack.palette(name, index))
        place(sprite, self.x // scale, self.y // scale)
        self.group.append(sprite)
        return sprite

    async def unveil(self, name: str, index: int, largest: int = LARGE) -> None:
        """Show a picture of any size, from the top down, with one strip in each frame."""
        if len(self.group):
            self.clear()
            await next_frame(self._scene)
        whole = self.show(name, index, largest)
        self.clear()
        height = whole.tile_height
        strips = whole.tile_width * height * self.group.scale**2 // _PIXELS_A_FRAME + 1
        for strip in range(strips):
            self.group.append(
                rows_of(whole, height * strip // strips, height * (strip + 1) // strips)
            )
            await next_frame(self._scene)

    def clear(self) -> None:
        while len(self.group):
            self.group.pop()

    def is_in_the_way(self) -> bool:
        return self.y > self._room_at(self.x, self.half_width)

    def covers(self, x: int, y: int) -> bool:
        """Tell whether a point lies on the picture, or above it."""
        return len(self.group) > 0 and y < self.y and abs(x - self.x) < self.half_width

    def _room_at(self, x: int, half_width: int) -> int:
        return self._room(x - half_width, x + half_width)

    def _find_place(self, width: int, height: int, largest: int) -> tuple[int, int]:
        """Return a scale and an x that are clear of the clowns, or else the best that there is."""
        most_room, best_x = 0, (self._left + self._right) // 2
        for scale in range(largest, 0, -1):
            half = width * scale // 2
            if 2 * half > self._right - self._left:
                continue
            leftmost, rightmost = self._left + half, self._right - half
            for x in (min(max(self._near, leftmost), rightmost), leftmost, rightmost):
                room = self._room_at(x, half)
                if room >= height * scale:
                    return scale, x
                if scale == 1 and room > most_room:
                    most_room, best_x = room, x
        return 1, best_x


def rows_of(sprite: TileGrid, first: int, end: int) -> TileGrid:
    """Make a sprite that shows only some rows of another."""
    strip = TileGrid(
        sprite.bitmap,
        pixel_shader=sprite.pixel_shader,
        height=end - first,
        tile_height=1,
        x=sprite.x,
        y=sprite.y + first,
    )
    for row in range(first, end):
        strip[row - first] = row
    return strip
