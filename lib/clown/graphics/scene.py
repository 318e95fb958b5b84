"""What is on the screen. A sprite is placed by its middle and its foot, as things stand.

The chip draws only about 4,000 pixels in a frame, and those of overlapping changes twice.
"""

from busdisplay import BusDisplay
from displayio import Group, TileGrid

from .pack import Pack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .motion import Tween

LOGO_LETTERS = 5
OFF_SCREEN = 1000  # So many pixels to one side, nothing is seen.


class Scene:
    """A tent on the left and a panel on the right. setup/tent.py puts them on the display."""

    def __init__(self, display: BusDisplay, pack: Pack) -> None:
        self.pack = pack
        self.refresh = display.refresh
        self.width = pack.number("width")
        self.height = pack.number("height")
        self.stage = pack.number("stage_width")
        self.panel = (self.stage + self.width) // 2  # This is the x of its middle.
        self.floor = pack.number("floor_top")
        self.text_scale = pack.number("text_scale")
        self.icon = pack.width("icon")
        self.tile = pack.width("tile")
        self.logo_foot = pack.height("logo") + self.height // 32
        self.tweens: list[Tween] = []
        self.logo, self.sprites = Group(), Group()
        self.overlay = Group()  # It stays from screen to screen, as the tent does.
        self.tent = Group()

    def wipe(self) -> None:
        """Show the empty tent at once, which is quicker than drawing over what was there."""
        self.tweens.clear()
        self.erase(self.sprites)
        if len(self.logo):
            self.erase(self.logo)
        show(self.tent, True)
        self.pack.forget_palettes()

    def hide_tent(self) -> None:
        """Leave a black screen, until the next `wipe`."""
        show(self.tent, False)

    def erase(self, group: Group) -> None:
        """Empty a group, out of sight.

        The firmware redraws one box round all the sprites that are removed in a frame, but a
        box for each sprite that moves.
        """
        group.x += OFF_SCREEN
        self.refresh()
        while len(group):
            group.pop()
        group.x -= OFF_SCREEN

    def add(
        self, name: str, x: int, y: int, index: int = 0, group: Group | None = None
    ) -> TileGrid:
        """Stand a picture on (x, y), in front of the other sprites or in a group."""
        pack = self.pack
        sprite = TileGrid(pack.bitmap(name, index), pixel_shader=pack.palette(name, index))
        place(sprite, x, y)
        (self.sprites if group is None else group).append(sprite)
        return sprite

    def add_group(self, x: int = 0, y: int = 0, scale: int = 1) -> Group:
        group = Group(scale=scale, x=x, y=y)
        self.sprites.append(group)
        return group

    def spell_logo(self, letters: int = LOGO_LETTERS) -> None:
        """Add the logo's letters until so many are there."""
        while len(self.logo) < letters:
            x = (len(self.logo) - LOGO_LETTERS // 2) * self.pack.number("logo_pitch")
            self.add("logo", self.stage // 2 + x, self.logo_foot, len(self.logo), self.logo)

    def tiled(self, name: str, x: int, y: int, width: int, height: int, index: int = 0) -> TileGrid:
        """Repeat a picture to cover a rectangle, whose top left corner is at (x, y)."""
        bitmap = self.pack.bitmap(name, index)
        return TileGrid(
            bitmap,
            pixel_shader=self.pack.palette(name, index),
            width=-(-width // bitmap.width),
            height=-(-height // bitmap.height),
            x=x,
            y=y,
        )

    def repaint(self, sprite: TileGrid, name: str, index: int = 0) -> None:
        """Show another picture of the same size and depth in a sprite."""
        self.pack.paint(sprite.bitmap, name, index)  # type: ignore[arg-type]
        sprite.pixel_shader = self.pack.palette(name, index)

    def remove(self, sprite: TileGrid | Group) -> None:
        self.sprites.remove(sprite)


def place(sprite: TileGrid, x: int, y: int) -> None:
    """Move a sprite so that the middle of its bottom edge is at (x, y)."""
    sprite.x = x - sprite.tile_width // 2
    sprite.y = y - sprite.tile_height


def show(layer: TileGrid | Group, visible: bool) -> None:
    """Show or hide a layer. Assigning `hidden` would redraw it even if nothing changed."""
    if layer.hidden == visible:
        layer.hidden = not visible


def middle(sprite: TileGrid) -> int:
    return sprite.x + sprite.tile_width // 2


def foot(sprite: TileGrid) -> int:
    return sprite.y + sprite.tile_height
