"""Shows whose turn it is, large enough to be seen across the table."""

from .poster import LARGE, Poster

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import TileGrid

    from .table import Table


class Turns:
    """Above the clowns hang a `poster` with the player's animal, and beside it a `sign`.

    The poster hangs on the side of the player's own clown, until it is given a fixed place.
    """

    def __init__(self, table: "Table") -> None:
        self._table, play = table, table.play
        self._follows_seat = True
        self.sign = Poster(table)
        self.poster = Poster(table, table.scene.pack.blank("animal"))
        children = [seat for seat in range(play.game.players) if play.is_person(seat)]
        self._holder = children[0] if len(children) == 1 else None  # This child has the toy.

    def pin_poster_and_sign(self, poster_width: int) -> None:
        """Hang the poster at the left of the stage and the sign in the panel, for good."""
        scene, self._follows_seat = self._table.scene, False
        self.poster.hang(0, poster_width)
        self.sign.hang(scene.stage, scene.width)

    async def call_on(self, seat: int) -> None:
        """Give a seat the turn. Its animal stays above the clowns until `clear`.

        A new player is shown large, with the sign to pass the toy on if it must change hands. One
        who goes again is shown small, with the sign for that.
        """
        table, play = self._table, self._table.play
        goes_again, table.on_turn = seat == table.on_turn, seat
        self.sign.clear()
        if self._follows_seat:
            self._hang_near(table.xs[seat])
        name, animal = "animal." + play.kinds[seat], table.animals[seat]
        await self.poster.unveil(name, animal, 1 if goes_again else LARGE)
        if goes_again:
            self._show_sign("icon.again", seat)
        elif play.is_person(seat) and seat != self._holder:
            self._holder = seat
            pass_it_on = self._show_sign("icon.pass", seat)
            pass_it_on.flip_x = self.poster.x < self.sign.x
        await table.light_up(seat)

    def clear(self) -> None:
        self.sign.clear()
        self.poster.clear()

    def _show_sign(self, icon: str, seat: int) -> "TileGrid":
        """Show a sign as near to the animal as there is room, so that it is taken for hers."""
        if not self._follows_seat:
            return self.sign.show(icon)
        poster, stage, x = self.poster, self._table.scene.stage, self._table.xs[seat]
        if 2 * x < stage:
            self.sign.hang(poster.x + poster.half_width, stage, poster.x)
        else:
            self.sign.hang(0, poster.x - poster.half_width, poster.x)
        sprite = self.sign.show(icon)
        self._hang_near(x)
        return sprite

    def _hang_near(self, x: int) -> None:
        """Hang the poster on the side of the stage that has this x, and the sign on the other."""
        scene = self._table.scene
        sign_width = max(scene.stage // 3, LARGE * scene.icon)
        if 2 * x < scene.stage:
            self.poster.hang(0, scene.stage - sign_width, x)
            self.sign.hang(scene.stage - sign_width, scene.stage)
        else:
            self.sign.hang(0, sign_width)
            self.poster.hang(sign_width, scene.stage, x)
