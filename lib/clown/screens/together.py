"""Together: all build one clown, and help each other after a low roll."""

from micropython import const

from clown.graphics.motion import glide, hop
from clown.runtime import sound
from clown.runtime.waits import Rest
from clown.widgets.belfry import Belfry
from clown.widgets.die_table import DieTable
from engine.game import NEEDS_HELP
from engine.together import TogetherGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import TileGrid

    from clown.session import Session
    from clown.stage.stage import Stage

_HEART_MS = const(300)
_CHEERS = const(3)  # The higher die hops so often.


async def run(stage: "Stage", session: "Session") -> str:
    assert session.play
    if not session.play.game.over:
        await TogetherTable(stage, session).play_to_the_end()
    return "bell"


class TogetherTable(DieTable):
    """The player's animal hangs to the left of the clown, and the die is rolled in the panel."""

    def __init__(self, stage: "Stage", session: "Session") -> None:
        super().__init__(stage, session)
        assert isinstance(self.play.game, TogetherGame)
        self.game = self.play.game
        self._belfry = Belfry(self)
        self.turns.pin_poster_and_sign(poster_width=self._belfry.left)
        self._plea = self.scene.add_group()  # It shows who rolled low, and what.

    def room(self, left: int, right: int) -> int:
        return self.stage.prompts.top if left >= self.scene.stage else self.scene.floor

    async def play_turn(self) -> None:
        game, seat, low_roll = self.game, self.game.seat, self.game.low_roll
        low_die = self._show_plea() if low_roll else None
        await self.turns.call_on(seat)
        await self.wait_for_roll(seat)
        pips = game.chance(self.play.die)
        outcome = game.apply(pips)
        die = await self.tumble(pips)
        if outcome == NEEDS_HELP:
            self.stage.sound.play(sound.WONDER)
            await (Rest() if self.is_crowded else self.look())
            self.turns.clear()
            return
        if low_die:
            higher = low_die if low_roll > pips else die
            await hop(self.scene, higher, 1 if self.is_crowded else _CHEERS)
            self.scene.repaint(die, "die", max(pips, low_roll) - 1)
            self.scene.erase(self._plea)
        await self.win_part(0)
        self._belfry.push_bell(self.figures[0].top)
        if not game.over:
            await self.joke_about_part(0)

    def _show_plea(self) -> "TileGrid":
        """Stand the child who rolled low on the stage with her die, and return that die.

        A heart flies to her from her helper's podium.
        """
        scene, seat, x = self.scene, self.game.builder, self._belfry.left // 2
        name = "token." + self.play.kinds[seat]
        scene.add(name, x, scene.floor, self.animals[seat], self._plea)
        heart = scene.add("icon.heart", self.xs[self.game.helper], scene.height, 0, self._plea)
        glide(scene, heart, x + scene.icon, scene.floor, _HEART_MS, scene.icon)
        return scene.add("die", x - scene.icon, scene.floor, self.game.low_roll - 1, self._plea)
