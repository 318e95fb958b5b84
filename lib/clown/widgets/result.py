"""The panel after a game. It shows the winner, and offers a rematch, the title and the ring."""

from micropython import const

from clown.graphics.scene import show
from clown.runtime import sound
from clown.runtime.controls import STEPS
from clown.runtime.waits import Wait

TYPE_CHECKING = False
if TYPE_CHECKING:
    from clown.runtime.controls import Controls
    from clown.session import Session

    from .table import Table

_SHORTEST_LOOK_MS = const(300)
_LONGEST_LOOK_MS = const(3000)
_CROWN_SINKS = const(4)
# These are the first two stops. Each child's finished clown follows.
_AGAIN = const(0)
_HOME = const(1)
_FIRST_CLOWN = const(2)


class Result:
    """A large picture shows the stop that is chosen. At the rematch, that is the winner."""

    def __init__(self, table: "Table", session: "Session") -> None:
        self._table, self._session = table, session
        scene, play = table.scene, table.play
        self._winners = play.game.winners()
        self._clowns = [
            each
            for each in range(len(play.game.figures))
            if play.is_finished(each) and play.is_a_childs(each)
        ]
        self._row_foot = table.stage.prompts.top - 1
        room = self._row_foot - scene.pack.height("small_circus")
        y = min(room, (room + scene.tile + scene.pack.height("crown")) // 2)
        self._picture = scene.add("tile", scene.panel, y)
        self._crown = scene.add("crown", scene.panel, self._picture.y + _CROWN_SINKS)
        self._crown.y = max(self._crown.y, 0)
        self._show(_AGAIN)

    async def ask(self) -> str:
        """Wait for a choice, and return the name of its screen. A alone plays again."""
        table, session, stop = self._table, self._session, _AGAIN
        scene, prompts = table.scene, table.stage.prompts
        await _Linger()
        session.finish()
        home = scene.add("icon.home", scene.panel - scene.icon // 2, self._row_foot)
        ring = scene.add("small_circus", scene.panel + scene.icon // 2, self._row_foot)
        show(ring, bool(self._clowns))
        while True:
            prompts.offer(self._picture, "A")
            prompts.offer(home, str(_HOME))
            for number, clown in enumerate(self._clowns, _FIRST_CLOWN):
                if table.figures:
                    figure, width = table.figures[clown], table.clown_width
                    box = figure.x - width // 2, figure.top, width, scene.floor - figure.top
                    prompts.offer(box, str(number))
            if self._clowns:
                prompts.offer(ring, str(max(stop, _FIRST_CLOWN)))
            action = await prompts.browse(("again", "home", "go")[min(stop, _FIRST_CLOWN)])
            if action == "B":
                return self._leave_by(_HOME)
            if action == "A" or action.isdigit():
                return self._leave_by(stop if action == "A" else int(action))
            if action in STEPS:
                stop = (stop + STEPS[action]) % (_FIRST_CLOWN + len(self._clowns))
                self._show(stop)
                await self._point_at(stop)

    def _show(self, stop: int) -> None:
        table, play = self._table, self._table.play
        shows_winner = stop == _AGAIN and len(self._winners) == 1 < play.game.players
        name, index = ("tile." + play.name, "tile.leave", "tile.circus")[min(stop, _FIRST_CLOWN)], 0
        if shows_winner:
            name, index = "animal." + play.kinds[self._winners[0]], table.animals[self._winners[0]]
        table.scene.repaint(self._picture, name, index)
        show(self._crown, shows_winner)
        table.stage.chosen = ("again", "home", "circus")[min(stop, _FIRST_CLOWN)]

    async def _point_at(self, stop: int) -> None:
        """Light the clown that would go into the ring, or else the winner."""
        table = self._table
        table.stage.sound.play(sound.TICK)
        if len(table.clown_xs) == 1:
            return
        if stop >= _FIRST_CLOWN:
            await table.light_up(self._clowns[stop - _FIRST_CLOWN])
        elif stop == _AGAIN and self._clowns:
            await (table.light_up(self._winners[0]) if len(self._winners) == 1 else table.dim())

    def _leave_by(self, stop: int) -> str:
        session, play = self._session, self._table.play
        if stop == _AGAIN:
            return "deal"
        session.put_down()  # Its rules leave the heap.
        if stop == _HOME:
            return "title"
        session.performer = play.anatomy, play.pictures(self._clowns[stop - _FIRST_CLOWN]), b""
        return "circus"


class _Linger(Wait):
    """Holds the result while a child is still tapping, so that she does not tap it away unseen."""

    def __init__(self) -> None:
        self._waited = 0

    def advance(self, elapsed: int, controls: "Controls") -> bool:
        self._waited += elapsed
        self.done = self._waited >= (_LONGEST_LOOK_MS if controls.hurry_ms else _SHORTEST_LOOK_MS)
        return False
