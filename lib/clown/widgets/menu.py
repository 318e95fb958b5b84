"""Pictures to choose from, with a frame round the chosen one."""

from displayio import TileGrid

from ..graphics.scene import foot, middle
from ..runtime import sound
from .cursor import Cursor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..stage.stage import Stage

STEPS = {"RIGHT": 1, "DOWN": 1, "LEFT": -1, "UP": -1}


class Menu:
    """Right and left go through `stops` in order. Up and down go to the nearest one that way."""

    def __init__(self, stage: "Stage", stops: list[TileGrid], index: int) -> None:
        self._stage = stage
        self._cursor = Cursor(stage.scene)
        self.stops = stops
        self.index = index

    async def ask(self, on_a: str) -> str:
        """Wait for an action and return it. An arrow has moved the frame by then."""
        self._cursor.point_at(self.stops[self.index])
        action = await self._stage.prompts.browse(on_a)
        if action in ("LEFT", "RIGHT"):
            self.index = (self.index + STEPS[action]) % len(self.stops)
        elif action in ("UP", "DOWN"):
            self.index = self._nearest(STEPS[action])
        if action in STEPS:
            self._stage.sound.play(sound.TICK)
        return action

    def _nearest(self, downwards: int) -> int:
        here = self.stops[self.index]
        distances = [
            (abs(middle(stop) - middle(here)) + abs(foot(stop) - foot(here)), index)
            for index, stop in enumerate(self.stops)
            if (foot(stop) - foot(here)) * downwards > here.tile_height // 2
        ]
        return min(distances)[1] if distances else self.index
