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
        self._table, scene, play = table, table.scene, table.play
        self._sign_width = divide = max(scene.stage // 3, LARGE * scene.icon)
        self._follows_seat = True
        self.sign = Poster(table, 0, divide)
        self.poster = Poster(table, divide, scene.stage, scene.pack.blank("animal"))
        children = [seat for seat in range(play.game.players) if play.is_person(seat)]
        self._holder = children[0] if len(children) == 1 else None  # This child has the toy.

    def pin_poster_and_sign(self, poster_width: int) -> None:
        """Hang the poster at the left of the stage and the sign in the panel, for good."""
        scene, self._follows_seat = self._table.scene, False
        self.poster.left, self.poster.right = 0, poster_width
        self.sign.left, self.sign.right = scene.stage, scene.width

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
            self._show_sign("icon.again")
        elif play.is_person(seat) and seat != self._holder:
            self._holder = seat
            self._show_sign("icon.pass").flip_x = self.poster.x < self.sign.left
        await table.light_up(seat)

    def clear(self) -> None:
        self.sign.clear()
        self.poster.clear()

    def _show_sign(self, icon: str) -> "TileGrid":
        """Show a sign as near to the animal as there is room, so that it is taken for hers."""
        sign, poster = self.sign, self.poster
        own_place = sign.left, sign.right
        if poster.x < sign.left:
            sign.left = poster.x + poster.half_width if self._follows_seat else sign.left
        else:
            sign.right = poster.x - poster.half_width
        sign.near = poster.x
        sprite = sign.show(icon)
        sign.near, (sign.left, sign.right) = None, own_place
        return sprite

    def _hang_near(self, x: int) -> None:
        stage, sign, poster = self._table.scene.stage, self.sign, self.poster
        poster.near = x
        if 2 * x < stage:
            poster.left, poster.right = 0, stage - self._sign_width
            sign.left, sign.right = poster.right, stage
        else:
            sign.left, sign.right = 0, self._sign_width
            poster.left, poster.right = sign.right, stage
