"""Pictures to choose from, with a frame round the chosen one."""

from displayio import TileGrid

from clown.graphics.scene import foot, middle
from clown.runtime import sound
from clown.runtime.controls import STEPS

from .cursor import Cursor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from clown.stage.stage import Stage


class Menu:
    """Right and left go through `stops` in order. Up and down go to the nearest one that way.

    A stop that is smaller than a tile gets no frame, and has to show by itself that it is chosen.
    """

    def __init__(self, stage: "Stage", stops: list[TileGrid], index: int) -> None:
        self._stage = stage
        self._cursor = Cursor(stage.scene)
        self.stops = stops
        self.index = index

    async def ask(self, on_a: str) -> str:
        """Wait for an action and return it. An arrow or a tap has moved the frame by then."""
        stop, prompts = self.stops[self.index], self._stage.prompts
        self._cursor.point_at(stop if stop.tile_height == self._stage.scene.tile else None)
        for index, each in enumerate(self.stops):
            prompts.offer(each, "A" if each is stop else str(index))
        action = await prompts.browse(on_a)
        if action.isdigit():
            self.index, action = int(action), "A"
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
            if (foot(stop) - foot(here)) * downwards > min(here.tile_height, stop.tile_height) // 2
        ]
        return min(distances)[1] if distances else self.index
