"""Shows whose turn it is, large enough to be seen across the table."""

from .poster import LARGE, Poster

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .table import Table


class Turns:
    """Above the clowns hang a `sign` on the left, and a `poster` with the player's animal."""

    def __init__(self, table: "Table") -> None:
        self._table, scene, play = table, table.scene, table.play
        divide = max(scene.stage // 3, LARGE * scene.icon)
        self.sign = Poster(table, 0, divide)
        self.poster = Poster(table, divide, scene.stage, scene.pack.blank("animal"))
        children = [seat for seat in range(play.game.players) if play.is_person(seat)]
        self._holder = children[0] if len(children) == 1 else None  # This child has the toy.

    async def call_on(self, seat: int) -> None:
        """Give a seat the turn. Its animal stays above the clowns until `clear`.

        A new player is shown large, with the sign to pass the toy on if it must change hands. One
        who goes again is shown small, with the sign for that.
        """
        table, play = self._table, self._table.play
        goes_again, table.on_turn = seat == table.on_turn, seat
        self.sign.clear()
        name, animal = "animal." + play.kinds[seat], table.animals[seat]
        await self.poster.unveil(name, animal, 1 if goes_again else LARGE)
        if goes_again:
            self.sign.show("icon.again")
        elif play.is_person(seat) and seat != self._holder:
            self._holder = seat
            self.sign.show("icon.pass")
        await table.light_up(seat)

    def clear(self) -> None:
        self.sign.clear()
        self.poster.clear()
