"""The dice game."""

from displayio import TileGrid
from micropython import const

from clown.graphics.motion import WHOLE, animate, glide, hop, rise, wobble
from clown.graphics.scene import foot, middle, place
from clown.runtime import sound
from clown.runtime.waits import Rest
from clown.widgets.die_table import DieTable
from clown.widgets.rack import Rack
from engine.dice import DiceGame
from engine.game import CHANCE, GAINED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from clown.session import Session
    from clown.stage.stage import Stage

_LIFT_MS = const(160)
_TRAIL_MS = const(300)
_HEART_MS = const(530)
_FEWEST_STEPS = const(2)  # A trail has a pointer between each two steps.


async def run(stage: "Stage", session: "Session") -> str:
    assert session.play
    if not session.play.game.over:
        await DiceTable(stage, session).play_to_the_end()
    return "parade"


class DiceTable(DieTable):
    def __init__(self, stage: "Stage", session: "Session") -> None:
        super().__init__(stage, session)
        assert isinstance(self.play.game, DiceGame)
        self.game = self.play.game
        self._steal_rule = session.settings["steal"]
        self._rack = Rack(self.scene, self.game.round)
        for seat, figure in enumerate(self.game.figures):
            if len(figure) > self.game.round:
                self._show_holder(seat)

    async def play_turn(self) -> None:
        game = self.game
        seat, part = game.seat, game.round
        await self.turns.call_on(seat)
        if game.phase == CHANCE:
            await self._roll(seat)
        else:  # The game was left at the question whether to steal.
            self.turns.sign.show("die", game.offered - 1)
        if game.offered:
            await self._offer_steal(seat)
        for last in range(game.players):  # The sixth card needs no roll.
            if len(self.figures[last].parts) < len(game.figures[last]):
                await self.light_up(last)
                self._show_holder(last)
                await self.win_part(last)
        if game.round != part:
            self._rack.deal(game.round)

    async def _roll(self, seat: int) -> None:
        await self.wait_for_roll(seat)
        pips = self.game.chance(self.play.die)
        outcome = self.game.apply(pips)
        await self.tumble(pips)
        if outcome == GAINED:
            self._show_holder(seat)
            await self.win_part(seat)
            await self.joke_about_part(seat)

    def _show_holder(self, seat: int) -> None:
        self._rack.show_holder(
            self.game.figures[seat][-1], self.play.kinds[seat], self.animals[seat]
        )

    async def _offer_steal(self, seat: int) -> None:
        scene, holder = self.scene, self.game.holder(self.game.offered)
        assert holder is not None
        figure = self.figures[holder]
        picture, part = figure.pictures[-1], figure.take_off()
        self.stage.sound.play(sound.WONDER)
        await glide(scene, part, figure.x, figure.top - scene.icon // 3, _LIFT_MS)
        steals = await self._decide(part, seat)
        if steals:
            self._show_holder(seat)
            await self.turns.poster.unveil("dice_wide", picture)
            await self.put_on(part, seat)
        else:
            await glide(scene, part, figure.x, figure.top, _LIFT_MS)
            figure.put_on(part, picture)
        await self._comfort(holder)
        self.turns.clear()
        if steals and await self.joke("thief", seat) and not self.is_crowded:
            await self.perform("robbed", figure)

    async def _decide(self, part: TileGrid, seat: int) -> bool:
        """Find out whether a seat steals the part, and tell the game.

        Pointers show the way that the part would fly, and a tick where it would land.
        """
        scene, figure = self.scene, self.figures[seat]
        self._make_room_for_steal(part, seat)
        trail, roof = scene.add_group(), max(scene.pack.number("roof"), scene.icon // 2)
        x, y = middle(part), part.y
        dx, dy = figure.x - x, figure.top - scene.icon - y
        steps = max(1 + abs(dx) // scene.icon, _FEWEST_STEPS)
        pointer, palette = scene.pack.bitmap("pointer"), scene.pack.palette("pointer")

        def lay_trail(progress: int) -> None:
            while len(trail) < progress * (steps - 1) // WHOLE:
                at = (len(trail) + 1) * WHOLE // steps
                down = y + dy * at // WHOLE - rise(at, scene.icon // 3)
                sprite = TileGrid(pointer, pixel_shader=palette)
                sprite.flip_x = dx < 0
                place(sprite, x + dx * at // WHOLE, max(down, roof))
                spot = middle(sprite), sprite.y + sprite.tile_height // 2
                sprite.hidden = self.turns.poster.covers(*spot) or self.turns.sign.covers(*spot)
                trail.append(sprite)

        animate(scene, _TRAIL_MS, lay_trail)
        await wobble(scene, part, 1)
        tick = scene.add("icon.yes", figure.x, max(figure.top - 1, scene.icon), 0, trail)
        if self._steal_rule == "ask" and self.play.is_person(seat):
            self.stage.prompts.offer(tick, "A")
            self.stage.prompts.offer(part, "A")
            steals = await self.stage.prompts.ask("yes", "no")
        else:
            await self.think()
            rule = self._steal_rule
            steals = self.play.computer_answer() if rule == "ask" else rule == "always"
        self.game.apply(steals)
        scene.erase(trail)
        scene.remove(trail)
        return steals

    def _make_room_for_steal(self, part: TileGrid, seat: int) -> None:
        """Make the animal small if it hangs where the tick goes. Take down what is in the way."""
        self.headroom = self.scene.icon
        if self.turns.poster.is_in_the_way():
            self.turns.poster.show("animal." + self.play.kinds[seat], self.animals[seat], largest=1)
        for poster in (self.turns.sign, self.turns.poster):
            if poster.is_in_the_way() or poster.covers(middle(part), part.y):
                poster.clear()
        self.headroom = 0

    async def _comfort(self, seat: int) -> None:
        """Give a heart to the child who was robbed, or spared."""
        scene, podium = self.scene, self.podiums[seat]
        self.stage.sound.play(sound.COMFORT)
        heart = scene.add("icon.heart", middle(podium), podium.y + scene.icon // 2)
        hop(scene, podium)
        await glide(
            scene, heart, middle(heart), foot(heart) - 2 * scene.icon, self.paced(_HEART_MS)
        )
        await Rest()
        scene.remove(heart)
