"""The stage of Together: one clown on the right, under a bell, and the podiums to its left."""

from clown.anatomy import DICE
from clown.graphics.scene import foot, place
from clown.stage.figure import stack_height
from engine.together import BELL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .table import Table


class Belfry:
    """It rearranges a table. The clown stands at `x`, and the stage is free up to `left`."""

    def __init__(self, table: "Table") -> None:
        self._table, scene = table, table.scene
        column = max(table.clown_width, scene.tile)
        self.x, self.left = scene.stage - column // 2, scene.stage - column
        table.clown_xs = [self.x]
        self._move_podiums()
        self.bell_foot = scene.floor - stack_height(scene, table.family, _clown_of(BELL))
        scene.sprites.append(scene.tiled("mark", self.left, self.bell_foot, column, 1))
        self._rope = scene.tiled("rope", self.x - 1, 0, 1, max(self.bell_foot - scene.tile, 0) + 2)
        scene.sprites.append(self._rope)
        self.bell = scene.add("bell", self.x, 0)
        self.push_bell(scene.floor - stack_height(scene, table.family, table.play.pictures(0)))

    def push_bell(self, top: int) -> None:
        """Hang the bell at its height, or higher if the clown's `top` pushes it up."""
        y = max(min(top, self.bell_foot), self._table.scene.tile // 2)
        if y != foot(self.bell):
            place(self.bell, self.x, y)
            self._rope.y = y - self.bell_foot

    def _move_podiums(self) -> None:
        """The clown is everybody's, so the podiums keep to its left as far as they can."""
        table, scene = self._table, self._table.scene
        span = min(max(self.left, len(table.xs) * table.podiums[0].tile_width), scene.stage)
        for seat, podium in enumerate(table.podiums):
            table.xs[seat] = span * (2 * seat + 1) // (2 * len(table.xs))
            place(podium, table.xs[seat], scene.height)


def _clown_of(pips: int) -> list[int]:
    """Return the pictures of a clown with so many pips. All such clowns are equally tall."""
    each, more = divmod(pips, DICE.parts)
    return [DICE.picture(part, each + (part < more)) for part in range(DICE.parts)]
