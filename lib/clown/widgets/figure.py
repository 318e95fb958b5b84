"""A clown on the screen: a stack of parts."""

from displayio import Group, TileGrid

from engine import CardGame, Game
from engine.cards import MOST_SIZES, card_of

from ..graphics.scene import Scene, place


class Figure:
    """It grows upwards from (x, y), out of the pictures of one family."""

    def __init__(
        self, scene: Scene, family: str, x: int, y: int, group: Group | None = None
    ) -> None:
        self._scene = scene
        self._family = family
        self._group = group
        self.x = x
        self.top = y
        self.parts: list[TileGrid] = []

    def add(self, picture: int) -> None:
        self.put_on(self._scene.add(self._family, 0, 0, picture, self._group))

    def put_on(self, part: TileGrid) -> None:
        place(part, self.x, self.top)
        self.top = part.y
        self.parts.append(part)

    def take_off(self) -> TileGrid:
        part = self.parts.pop()
        self.top += part.tile_height
        return part


def part_family(game: Game) -> str:
    return "size" if isinstance(game, CardGame) else "part"


def dice_picture(part: int, pips: int) -> int:
    return part * 6 + pips - 1


def part_picture(game: Game, part: int, value: int) -> int:
    """`value` is the part's pips, or its size."""
    if not isinstance(game, CardGame):
        return dice_picture(part, value)
    # Fewer sizes are drawn further apart, and evenly, so that heights still rank as scores do.
    spread = (MOST_SIZES - 1) // (game.sizes - 1)
    return card_of(part, MOST_SIZES - (game.sizes - value) * spread)
