"""Together: all build one clown, help each other after a low roll, and ring the bell."""

from micropython import const

from clown.anatomy import DICE
from clown.backstage.gallery import keep_clowns
from clown.graphics.motion import WHOLE, animate, glide, hop, wobble
from clown.graphics.scene import foot, place
from clown.runtime import sound
from clown.runtime.allowance import has_room_for_portraits
from clown.runtime.waits import Rest
from clown.widgets.die_table import DieTable
from engine.game import NEEDS_HELP
from engine.together import BELL, TogetherGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import TileGrid

    from clown.session import Session
    from clown.stage.stage import Stage

_FLIGHT_MS = const(300)
_LIFT_MS = const(300)
_HEART_MS = const(300)
_BOW_MS = const(200)
_STRETCHES = const(3)
_CHEERS = const(3)  # The higher die hops so often.
_SWINGS = const(5)
_PEAL = "C-g-C-g-C-g-C-g-C---"


async def run(stage: "Stage", session: "Session") -> str:
    table = TogetherTable(stage, session)
    await table.bring_on_figures()
    while not table.game.over:
        await table.play_turn()
    keep_clowns(session, table.play)
    table.turns.clear()
    await Rest()  # The clown is saved while nothing moves.
    await table.dim()
    if table.game.helped_up:
        await table.help_up()
    await table.ring_bell()
    await table.take_a_bow()
    from clown.widgets.celebration import offer_more

    return await offer_more(table, session)


class TogetherTable(DieTable):
    """The clown grows on the right, under the bell. The die is rolled in the panel."""

    def __init__(self, stage: "Stage", session: "Session") -> None:
        super().__init__(stage, session)
        assert isinstance(self.play.game, TogetherGame)
        self.game, scene = self.play.game, self.scene
        column = max(self.clown_width, scene.tile)
        self._x = scene.stage - column // 2
        self.clown_xs = [self._x]
        self.turns.pin_poster_and_sign(poster_width=scene.stage - column)
        # The clown is everybody's, so the podiums keep to its left as far as they can.
        span = min(
            max(self.turns.poster.right, len(self.xs) * self.podiums[0].tile_width), scene.stage
        )
        for seat, podium in enumerate(self.podiums):
            self.xs[seat] = span * (2 * seat + 1) // (2 * len(self.xs))
            place(podium, self.xs[seat], scene.height)
        self._bell_foot = scene.floor - self._height_of(BELL)
        scene.sprites.append(scene.tiled("mark", scene.stage - column, self._bell_foot, column, 1))
        self._rope = scene.tiled(
            "rope", self._x - 1, 0, 1, max(self._bell_foot - scene.tile, 0) + 2
        )
        scene.sprites.append(self._rope)
        self._bell = scene.add("bell", self._x, 0)
        self._push_bell(scene.floor - sum(map(self._part_height, self.play.pictures(0))))
        self._plea = scene.add_group()  # It shows who rolled low, and what.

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
        self._push_bell(self.figures[0].top)
        if not game.over:
            await self.joke_about_part(0)

    async def help_up(self) -> None:
        """Let the animals run under the clown, and lift it until it touches the bell."""
        scene, clown, players = self.scene, self.figures[0], self.game.players
        width, height = scene.pack.width("token"), scene.pack.height("token")
        rows = -((self._bell_foot - clown.top) // height)
        self.stage.sound.play(sound.WONDER)
        await hop(scene, clown.parts[-1], _STRETCHES)  # It stretches for the bell in vain.
        await Rest()
        # Everybody stands in the lowest row, and each higher row has one animal more to give.
        pitch = min(width, (self._x - width // 2) // max(players - 1, 1))
        tower: list[TileGrid] = []
        for number in range(players + rows - 1):
            seat = number % players
            name = "token." + self.play.kinds[seat]
            helper = scene.add(name, self.xs[seat], scene.height, self.animals[seat])
            behind = players - 1 - number
            self.stage.sound.play(sound.SCALE[number % len(sound.SCALE)] + "-")
            if behind <= 0:
                await self._lift(clown.parts + tower, height)
                tower.append(helper)
            x = self._x - pitch * max(behind, 0)
            await glide(scene, helper, x, scene.floor, _FLIGHT_MS, scene.icon)
            await Rest()

    async def ring_bell(self) -> None:
        scene, bell = self.scene, self._bell
        await Rest()
        self.stage.sound.play(_PEAL)
        peals = scene.add_group()
        for side in (-1, 1):
            scene.add(
                "star", self._x + side * scene.tile // 3, max(bell.y, 0) + scene.icon // 2, 0, peals
            )
        await wobble(scene, bell, _SWINGS)
        await Rest()

    async def take_a_bow(self) -> None:
        """Show all the players large beside their clown, as all have won."""
        scene, players = self.scene, self.game.players
        columns = min(self.turns.poster.right // scene.tile, players)
        rows = -(-players // columns)
        room = scene.floor - scene.pack.height("token")  # The helpers may stand below that.
        pitch = min((room - scene.tile) // max(rows - 1, 1), scene.tile + 2)
        first_foot = (room + scene.tile - pitch * (rows - 1)) // 2
        family = "animal." if has_room_for_portraits(players) else "token."
        for seat in range(players):
            row, column = divmod(seat, columns)
            x = self.turns.poster.right * (2 * column + 1) // (2 * columns)
            name = family + self.play.kinds[seat]
            scene.add(name, x, first_foot + pitch * row, self.animals[seat])
            self.stage.sound.play(sound.SCALE[seat] + "-")
            await Rest(_BOW_MS)

    def _show_plea(self) -> "TileGrid":
        """Stand the child who rolled low on the stage with her die, and return that die.

        A heart flies to her from her helper's podium.
        """
        scene, seat, x = self.scene, self.game.builder, self.turns.poster.right // 2
        name = "token." + self.play.kinds[seat]
        scene.add(name, x, scene.floor, self.animals[seat], self._plea)
        heart = scene.add("icon.heart", self.xs[self.game.helper], scene.height, 0, self._plea)
        glide(scene, heart, x + scene.icon, scene.floor, _HEART_MS, scene.icon)
        return scene.add("die", x - scene.icon, scene.floor, self.game.low_roll - 1, self._plea)

    async def _lift(self, sprites: "list[TileGrid]", height: int) -> None:
        """Raise the clown with what it stands on."""
        clown, top = self.figures[0], self.figures[0].top

        def draw(progress: int) -> None:
            step = top - height * progress // WHOLE - clown.top
            clown.top += step
            for sprite in sprites:
                sprite.y += step

        await animate(self.scene, _LIFT_MS, draw)
        self._push_bell(clown.top)

    def _push_bell(self, top: int) -> None:
        """Hang the bell at its height, or higher if the clown's `top` pushes it up."""
        y = max(min(top, self._bell_foot), self.scene.tile // 2)
        if y != foot(self._bell):
            place(self._bell, self._x, y)
            self._rope.y = y - self._bell_foot

    def _part_height(self, picture: int) -> int:
        return self.scene.pack.height(self.family, picture)

    def _height_of(self, pips: int) -> int:
        """Tell how tall a clown of so many pips is. It does not matter which parts have them."""
        each, more = divmod(pips, DICE.parts)
        pictures = [DICE.picture(part, each + (part < more)) for part in range(DICE.parts)]
        return sum(map(self._part_height, pictures))
