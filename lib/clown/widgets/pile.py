"""The panel of the game with one pile: the pile shrinks, and the discards grow."""

from displayio import TileGrid
from micropython import const

from ..graphics.scene import Scene, foot, show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.cards import CardGame

_LAYERS = const(8)  # A whole deck is so many layers high.
_SLICES = const(9)  # A pile's picture is cut into so many, and the lowest is its edge.


class OnePile:
    """Both stacks stand above `bottom`."""

    def __init__(self, scene: Scene, game: "CardGame", bottom: int) -> None:
        self._game = game
        self._deck_size = sum(game.deck())
        self._pile = _Stack(scene, "pile", bottom // 2 - 1)
        self._discards = _Stack(scene, "pile.discards", bottom - 2)
        self.update(game.seat)

    def update(self, _seat: int) -> None:
        """Show how many cards are left."""
        left = sum(self._game.pile)
        self._pile.show(self._layers(left))
        self._discards.show(self._layers(self._deck_size - left))

    def source(self) -> int:
        """Return the y from which a card is dealt."""
        return foot(self._pile.top)

    def sink(self) -> int:
        """Return the y to which a card is discarded."""
        return foot(self._discards.top)

    def _layers(self, cards: int) -> int:
        return (cards * _LAYERS + self._deck_size - 1) // self._deck_size


class _Stack:
    """A top card, on the front edges of the others."""

    def __init__(self, scene: Scene, picture: str, y: int) -> None:
        self.top = top = scene.add(picture, scene.panel, y)
        self._rise = top.tile_height // _SLICES
        self._lowest = top.y
        self._edges = [add_edge(scene, top, y - self._rise * layer) for layer in range(1, _LAYERS)]

    def show(self, layers: int) -> None:
        show(self.top, layers > 0)
        self.top.y = self._lowest - self._rise * max(layers - 1, 0)
        for below, edge in enumerate(self._edges):
            show(edge, below < layers - 1)


def add_edge(scene: Scene, pile: TileGrid, top: int) -> TileGrid:
    """Add the front edge of a pile's picture, with which it shares its pixels."""
    edge = TileGrid(
        pile.bitmap,
        pixel_shader=pile.pixel_shader,
        tile_height=pile.tile_height // _SLICES,
        default_tile=_SLICES - 1,
        x=pile.x,
        y=top,
    )
    scene.sprites.append(edge)
    return edge
