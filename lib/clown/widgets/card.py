"""A card of the card game: face down, face up, or only its edge in a pile."""

from displayio import TileGrid
from micropython import const

from clown.graphics.scene import Scene
from engine.cards import size_of

try:
    from bitmaptools import blit
except ImportError:  # The smallest firmware builds leave it out.
    from clown.graphics.slow_blit import blit  # type: ignore[assignment]

_CLEAR = const(0)  # This is the place of the clear colour in every palette.
_BORDER = const(1)
PILE_SLICES = const(9)  # A pile's picture is cut into so many, and the lowest is its edge.


class Card:
    """It is painted into one opaque sprite, which flies twice as smoothly as several would.

    Once it is face up, `number` is the engine's card and `picture` is that of its part.
    """

    def __init__(self, scene: Scene, build: str, marks: str) -> None:
        self._scene = scene
        self._build = build
        self._marks = marks
        self.sprite = scene.add("blank_" + build, 0, 0)
        self.sprite.hidden = True
        self.number = self.picture = 0

    def show_back(self) -> None:
        self._scene.repaint(self.sprite, "back_" + self._build)

    def show_face(self, number: int, picture: int) -> None:
        """Paint the part, under a star for each step of its size."""
        self.number, self.picture = number, picture
        pack, sprite, family = self._scene.pack, self.sprite, "cards_" + self._build
        self._scene.repaint(sprite, "blank_" + self._build)
        sprite.pixel_shader = pack.palette(family, picture)
        mark, stars = self._marks, size_of(number) - 1
        below_stars = _BORDER + pack.height(mark, stars)
        spare = sprite.tile_height - _BORDER - below_stars - pack.height(family, picture)
        self._stamp(family, picture, below_stars + spare // 2)
        self._stamp(mark, stars, _BORDER)

    def _stamp(self, name: str, index: int, top: int) -> None:
        picture = self._scene.pack.bitmap(name, index)
        left = (self.sprite.tile_width - picture.width) // 2
        blit(self.sprite.bitmap, picture, left, top, skip_source_index=_CLEAR)  # type: ignore[arg-type]


def edges_of(pile: TileGrid, top: int, count: int = 1) -> TileGrid:
    """Stack the front edge of a pile's picture so many times. It shares the pile's pixels."""
    return TileGrid(
        pile.bitmap,
        pixel_shader=pile.pixel_shader,
        height=count,
        tile_height=pile.tile_height // PILE_SLICES,
        default_tile=PILE_SLICES - 1,
        x=pile.x,
        y=top,
    )
