"""What is on the screen. A sprite is placed by its middle and its foot, as things stand."""

from busdisplay import BusDisplay
from displayio import Group, TileGrid

from .artwork import Art


class Scene:
    """A stage on the left and a panel on the right, centred on a display of any larger size."""

    def __init__(self, display: BusDisplay, width: int, height: int) -> None:
        self.art = Art(width, height)
        self.refresh = display.refresh
        self._display = display
        self.width = width
        self.height = height
        self.stage = width - self.art.size("rack")[0]  # the stage's width
        self.panel = (self.stage + width) // 2  # the panel's middle
        self.floor = height - self.art.size("floor")[1]
        self.icon = self.art.size("icon")[0]
        self.tile = self.art.size("tile")[0]
        self.text_scale = height // 120
        self.sprites = Group()
        self.overlay = Group()  # stays from screen to screen
        self._root = Group()
        self._root.append(self.sprites)
        self._root.append(self.overlay)
        self.clear()

    def clear(self) -> None:
        """Drop the sprites. A new root makes the next refresh one pass over the whole screen."""
        display = self._display
        scale = min(display.width // self.width, display.height // self.height)
        x = (display.width - self.width * scale) // 2
        y = (display.height - self.height * scale) // 2
        while len(self.sprites):  # before anything new is made, as the heap may be full
            self.sprites.pop()
        self._root.remove(self.overlay)
        self._root.remove(self.sprites)
        self._root = Group(scale=scale, x=x, y=y)
        self._root.append(self.sprites)
        self._root.append(self.overlay)
        display.root_group = self._root

    def add_tent(self) -> None:
        self.fill("wall", 0, 0, self.stage, self.floor)
        self.fill("bunting", 0, 0, self.stage, 1)
        self.fill("floor", 0, self.floor, self.stage, 1)
        self.fill("panel", self.stage, 0, self.width - self.stage, self.height)

    def add_logo(self, x: int, y: int) -> None:
        width = self.art.size("logo")[0]
        for letter in range(5):
            self.add("logo", letter, x + (letter - 2) * width, y)

    def add(self, family: str, index: int, x: int, y: int, group: Group | None = None) -> TileGrid:
        sprite = self.art.sprite(family, index)
        place(sprite, x, y)
        (self.sprites if group is None else group).append(sprite)
        return sprite

    def add_group(self, x: int = 0, y: int = 0, scale: int = 1) -> Group:
        group = Group(scale=scale, x=x, y=y)
        self.sprites.append(group)
        return group

    def add_copy(self, sprite: TileGrid, x: int, y: int, group: Group | None = None) -> TileGrid:
        """The same picture once more, without its pixels taking up heap twice."""
        copy = TileGrid(sprite.bitmap, pixel_shader=sprite.pixel_shader)
        place(copy, x, y)
        (self.sprites if group is None else group).append(copy)
        return copy

    def fill(
        self, family: str, x: int, y: int, width: int, height: int, index: int = 0
    ) -> TileGrid:
        """Repeat a picture until it covers a rectangle, given by its top left corner."""
        bitmap = self.art.bitmap(family, index)
        sprite = TileGrid(
            bitmap,
            pixel_shader=self.art.palette(family, index),
            width=-(-width // bitmap.width),
            height=-(-height // bitmap.height),
            x=x,
            y=y,
        )
        self.sprites.append(sprite)
        return sprite

    def repaint(self, sprite: TileGrid, family: str, index: int) -> None:
        """Show another picture of the same size."""
        self.art.paint(sprite.bitmap, family, index)  # type: ignore[arg-type]
        sprite.pixel_shader = self.art.palette(family, index)

    def remove(self, sprite: TileGrid | Group) -> None:
        self.sprites.remove(sprite)


def place(sprite: TileGrid, x: int, y: int) -> None:
    sprite.x = x - sprite.tile_width // 2
    sprite.y = y - sprite.height * sprite.tile_height


def middle(sprite: TileGrid) -> int:
    return sprite.x + sprite.tile_width // 2


def foot(sprite: TileGrid) -> int:
    return sprite.y + sprite.height * sprite.tile_height
