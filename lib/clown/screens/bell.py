"""The finale of Together: the clown rings the bell, lifted by the animals if it is too short."""

from micropython import const

from clown.backstage.gallery import keep_clowns
from clown.graphics.motion import glide, hop, wobble
from clown.runtime import sound
from clown.runtime.allowance import has_room_for_portraits
from clown.runtime.waits import Rest
from clown.widgets.belfry import Belfry
from clown.widgets.celebration import lift, offer_more
from clown.widgets.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import TileGrid

    from clown.session import Session
    from clown.stage.stage import Stage
    from engine.together import TogetherGame

_FLIGHT_MS = const(300)
_BOW_MS = const(200)
_STRETCHES = const(3)
_SWINGS = const(5)
_PEAL = const("C-g-C-g-C-g-C-g-C---")


async def run(stage: "Stage", session: "Session") -> str:
    table = BellTable(stage, session)
    keep_clowns(session, table.play)
    await Rest()  # The clown is saved while nothing moves.
    game: TogetherGame = table.play.game  # type: ignore[assignment]
    if game.helped_up:
        await table.help_up()
    await table.ring_bell()
    await table.take_a_bow()
    return await offer_more(table, session)


class BellTable(Table):
    def __init__(self, stage: "Stage", session: "Session") -> None:
        super().__init__(stage, session)
        self._belfry = Belfry(self)
        self.add_figures()

    async def help_up(self) -> None:
        """Let the animals run under the clown, and lift it until it touches the bell."""
        scene, clown, players = self.scene, self.figures[0], self.play.game.players
        width, height = scene.pack.width("token"), scene.pack.height("token")
        rows = -((self._belfry.bell_foot - clown.top) // height)
        self.stage.sound.play(sound.WONDER)
        await hop(scene, clown.parts[-1], _STRETCHES)  # It stretches for the bell in vain.
        await Rest()
        # Everybody stands in the lowest row, and each higher row has one animal more to give.
        pitch = min(width, (self._belfry.x - width // 2) // max(players - 1, 1))
        tower: list[TileGrid] = []
        for number in range(players + rows - 1):
            seat = number % players
            name = "token." + self.play.kinds[seat]
            helper = scene.add(name, self.xs[seat], scene.height, self.animals[seat])
            behind = players - 1 - number
            self.stage.sound.play(sound.SCALE[number % len(sound.SCALE)] + "-")
            if behind <= 0:
                await lift(scene, clown, clown.parts + tower, height)
                self._belfry.push_bell(clown.top)
                tower.append(helper)
            x = self._belfry.x - pitch * max(behind, 0)
            await glide(scene, helper, x, scene.floor, _FLIGHT_MS, scene.icon)
            await Rest()

    async def ring_bell(self) -> None:
        scene, bell = self.scene, self._belfry.bell
        await Rest()
        self.stage.sound.play(_PEAL)
        y = max(bell.y, 0) + scene.icon // 2
        for side in (-1, 1):
            scene.add("star", self._belfry.x + side * scene.tile // 3, y)
        await wobble(scene, bell, _SWINGS)
        await Rest()

    async def take_a_bow(self) -> None:
        """Show all the players large beside their clown, as all have won."""
        scene, players = self.scene, self.play.game.players
        columns = min(self._belfry.left // scene.tile, players)
        rows = -(-players // columns)
        room = scene.floor - scene.pack.height("token")  # The helpers may stand below that.
        pitch = min((room - scene.tile) // max(rows - 1, 1), scene.tile + 2)
        first_foot = (room + scene.tile - pitch * (rows - 1)) // 2
        family = "animal." if has_room_for_portraits(players) else "token."
        for seat in range(players):
            row, column = divmod(seat, columns)
            x = self._belfry.left * (2 * column + 1) // (2 * columns)
            name = family + self.play.kinds[seat]
            scene.add(name, x, first_foot + pitch * row, self.animals[seat])
            self.stage.sound.play(sound.SCALE[seat] + "-")
            await Rest(_BOW_MS)
