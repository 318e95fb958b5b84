"""The panel of the game with one pile: the pile shrinks, and the discards grow."""

from micropython import const

from clown.graphics.scene import Scene, foot, middle, place, show

from .card import PILE_SLICES, edges_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.cards import CardGame

_LAYERS = const(8)  # A whole deck is so many layers high.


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
        self.top = scene.add(picture, scene.panel, y)
        self._foot = y
        self._edges = scene.add_group()
        self._layers = 1

    def show(self, layers: int) -> None:
        if layers == self._layers:
            return
        self._layers, below = layers, max(layers - 1, 0)
        show(self.top, layers > 0)
        place(self.top, middle(self.top), self._foot - self.top.tile_height // PILE_SLICES * below)
        if len(self._edges):
            self._edges.pop()
        if below:
            self._edges.append(edges_of(self.top, foot(self.top), below))
