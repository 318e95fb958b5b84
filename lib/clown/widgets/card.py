"""One card of the card game, face down or face up."""

from micropython import const

from engine.cards import size_of

from ..graphics.scene import Scene

try:
    from bitmaptools import blit
except ImportError:  # The smallest firmware builds leave it out.
    from ..graphics.slow_blit import blit  # type: ignore[assignment]

_CLEAR = const(0)  # This is the place of the clear colour in every palette.
_BORDER = const(1)


class Card:
    """It is painted into one opaque sprite, which flies twice as smoothly as several would.

    Once it is face up, `number` is the engine's card and `picture` is that of its part.
    """

    def __init__(self, scene: Scene, build: str) -> None:
        self._scene = scene
        self._build = build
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
        stars = size_of(number) - 1
        below_stars = _BORDER + pack.height("size_mark", stars)
        spare = sprite.tile_height - _BORDER - below_stars - pack.height(family, picture)
        self._stamp(family, picture, below_stars + spare // 2)
        self._stamp("size_mark", stars, _BORDER)

    def _stamp(self, name: str, index: int, top: int) -> None:
        picture = self._scene.pack.bitmap(name, index)
        left = (self.sprite.tile_width - picture.width) // 2
        blit(self.sprite.bitmap, picture, left, top, skip_source_index=_CLEAR)  # type: ignore[arg-type]
