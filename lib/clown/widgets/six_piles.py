"""The panel of the six-pile game. The piles lie one above another, in the order of a clown."""

from displayio import TileGrid
from micropython import const

from clown.anatomy import CARDS
from clown.graphics.scene import Scene, foot, show
from clown.stage.figure import stack_height

from .card import edges_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.cards import CardGame

_COSTUME = const(2)  # This is the plainest one, from which the outlines are drawn.
_PARTS, _OUTLINES = "cards_narrow", "outline_narrow"


class SixPiles:
    """Each pile shows its part: in colour up to the one that is needed, and then as an outline."""

    def __init__(self, scene: Scene, game: "CardGame", bottom: int) -> None:
        self._game = game
        self._parts: list[TileGrid] = []
        self._outlines: list[TileGrid] = []
        self._needed = 0
        pile = scene.add("pile", scene.panel, 0)
        scene.remove(pile)
        edges = [edges_of(pile, 0) for _ in range(CARDS.parts)]
        size = _largest_size(scene, bottom - CARDS.parts * edges[0].tile_height)
        y = bottom
        for part, edge in enumerate(edges):
            edge.y = y = y - edge.tile_height
            scene.sprites.append(edge)
            picture = CARDS.picture(part, size, _COSTUME)
            self._parts.append(scene.add(_PARTS, scene.panel, y, picture))
            self._outlines.append(scene.add(_OUTLINES, scene.panel, y, picture // CARDS.costumes))
            y = self._parts[part].y
        self.update(game.seat)

    def update(self, seat: int) -> None:
        """Show how far a seat's clown has come."""
        self._needed = min(len(self._game.figures[seat]), CARDS.parts - 1)
        for part in range(CARDS.parts):
            show(self._parts[part], part <= self._needed)
            show(self._outlines[part], part > self._needed)

    def source(self) -> int:
        """Return the y from which a card is dealt."""
        return foot(self._parts[self._needed])

    sink = source  # A card that is too large goes back under its pile.


def _largest_size(scene: Scene, room: int) -> int:
    """Return the largest size at which a whole clown is no taller than `room`."""
    for size in range(CARDS.sizes, 1, -1):
        pictures = [CARDS.picture(part, size) for part in range(CARDS.parts)]
        if stack_height(scene, _PARTS, pictures) <= room:
            return size
    return 1
