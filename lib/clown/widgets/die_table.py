"""The table of a game with a die. It shows each roll large, and each part as it is won."""

from displayio import TileGrid
from micropython import const

from clown.anatomy import DICE
from clown.graphics.motion import WHOLE, animate, glide, next_frame
from clown.runtime import sound
from clown.runtime.waits import Rest

from .table import Table
from .turns import Turns

TYPE_CHECKING = False
if TYPE_CHECKING:
    from clown.session import Session
    from clown.stage.stage import Stage

_THINKING_MS = const(800)  # A robot takes so long over a move.
_SIGN_MS = const(2500)  # After so long, the sign of a new turn gives way to the die.
_TUMBLE_MS = const(400)
_LOOK_MS = const(550)
_FLIGHT_MS = const(400)
_CROWD_PERCENT = const(60)  # At a crowded table, these take so much of their time.
_TUMBLING_PICTURES = const(3)
_TURNS = const(8)  # The die shows so many of them in a roll.
_RECENT_GAGS = const(6)  # None of so many is played again.
_CALM_TURNS = const(2)  # So many turns pass between two gags at a small table.
_ONE = const(1)
_SIX = const(6)


class DieTable(Table):
    """The die is shown on the sign of `turns`, and the part on its poster."""

    def __init__(self, stage: "Stage", session: "Session") -> None:
        super().__init__(stage, session)
        self.turns = Turns(self)
        self._calm_turns = 0  # So many must still pass before the next gag.

    async def play_to_the_end(self) -> None:
        await self.bring_on_figures()
        while not self.play.game.over:
            await self.play_turn()
        await self.look()

    async def play_turn(self) -> None:
        raise NotImplementedError

    def paced(self, ms: int) -> int:
        """Shorten a time if many are waiting for their turn."""
        return ms * _CROWD_PERCENT // 100 if self.is_crowded else ms

    async def think(self) -> None:
        await Rest(self.paced(_THINKING_MS))

    async def look(self) -> None:
        await Rest(self.paced(_LOOK_MS))

    async def wait_for_roll(self, seat: int) -> None:
        self._calm_turns -= 1
        if not self.play.is_person(seat):
            self.turns.sign.show("die.waiting")
            await self.think()
            return
        if len(self.turns.sign.group):
            await self._ask_to_roll(_SIGN_MS)
            if self.stage.controls.action:
                return
        self.turns.sign.show("die.waiting")
        await self._ask_to_roll()

    async def tumble(self, pips: int) -> TileGrid:
        """Let the die tumble until it shows `pips`, and return its sprite."""
        scene, die = self.scene, self.turns.sign.show("die.tumbling")

        def draw(progress: int) -> None:
            if progress < WHOLE:
                scene.repaint(die, "die.tumbling", progress * _TURNS // WHOLE % _TUMBLING_PICTURES)

        self.stage.sound.play(sound.ROLL)
        await animate(scene, self.paced(_TUMBLE_MS), draw)
        scene.repaint(die, "die", pips - 1)
        await next_frame(scene)
        return die

    async def win_part(self, figure: int) -> None:
        """Show the part that the game has given a clown large, and then fly it there."""
        picture = self.next_picture(figure)
        await self.turns.poster.unveil("dice_wide", picture)
        await self.look()
        self.turns.clear()
        await next_frame(self.scene)
        await self.put_on(self.add_part(picture, self.turns.poster.x, self.turns.poster.y), figure)

    async def put_on(self, part: TileGrid, figure: int) -> None:
        clown, scene = self.figures[figure], self.scene
        await glide(scene, part, clown.x, clown.top, self.paced(_FLIGHT_MS), scene.icon // 2)
        clown.put_on(part, self.next_picture(figure))
        self.stage.sound.play(sound.GAIN)

    async def joke_about_part(self, figure: int) -> None:
        """Play a gag about a clown's newest part, if one fits."""
        clown = self.figures[figure]
        pips = DICE.size_of(clown.pictures[-1])
        if len(clown.parts) == DICE.parts:
            await self.joke("last_part", figure)
        if pips in (_ONE, _SIX):
            await self.joke("one" if pips == _ONE else "six", figure)
        await self.joke("costume", figure)

    async def joke(self, occasion: str, figure: int) -> bool:
        """Play a gag unless there has just been one. Return whether one was played."""
        if self._calm_turns > 0 or (self.is_crowded and self.play.game.over):
            return False
        if not await self.perform(occasion, self.figures[figure], lately=_RECENT_GAGS):
            return False
        self._calm_turns = _CALM_TURNS * (self.play.game.players if self.is_crowded else 1)
        return True

    async def _ask_to_roll(self, patience_ms: int = 0) -> None:
        for poster in (self.turns.sign, self.turns.poster):
            for sprite in poster.group:
                self.stage.prompts.offer(sprite, "A")  # type: ignore[arg-type]
        await self.stage.prompts.ask("roll", patience_ms=patience_ms)
