"""The dice game."""

from displayio import TileGrid

from engine.dice import PIPS, ROUNDS, DiceGame
from engine.game import CHANCE, GAINED

from ..graphics.motion import animate, glide, hop, rise, wobble
from ..graphics.scene import foot, middle
from ..graphics.tween import WHOLE
from ..runtime import sound
from ..runtime.waits import Rest
from ..session import Session
from ..stage.stage import Stage
from ..widgets.rack import Rack
from ..widgets.table import Table

SHOWS_GAME = True
_THINKING_MS = 800
_LOOKING_MS = 400


async def run(stage: Stage, session: Session) -> str:
    play = session.play
    assert play
    table = DiceTable(stage, session)
    await Rest()
    while not play.game.over:
        await table.play_turn()
    return "parade"


class DiceTable(Table):
    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage, session)
        play = self.play
        assert isinstance(play.game, DiceGame)
        self.game = game = play.game
        self._steal_rule = session.settings["steal"]
        self._calm = 0  # turns that must pass before the next gag
        self._rack = Rack(self.scene)
        for pips in PIPS:
            holder = game.holder(pips)
            self._rack.show(game.round, pips, holder, play.kinds[holder or 0])
        self.add_figures()
        self._die = self.scene.add("die.waiting", self.xs[game.seat], self.scene.icon * 5 // 4)
        if game.offered:
            self.scene.repaint(self._die, "die", game.offered - 1)

    async def play_turn(self) -> None:
        game, scene, die = self.game, self.scene, self._die
        seat, part = game.seat, game.round
        self._calm -= 1
        if game.phase == CHANCE:
            scene.repaint(die, "die.waiting")
            if middle(die) != self.xs[seat]:
                await glide(scene, die, self.xs[seat], foot(die), 150)
        await self.call_on(seat)
        if game.phase == CHANCE:
            await self._roll(seat, part)
        if game.offered:
            await self._offer_steal(seat, part)
        for last in range(game.players):  # the sixth card needs no roll
            if len(self.figures[last].parts) < len(game.figures[last]):
                await self.call_on(last)
                await self._take_card(last, part)
        if game.round != part or game.over:
            await self._end_round()

    async def _roll(self, seat: int, part: int) -> None:
        scene, die = self.scene, self._die
        if self.play.is_person(seat):
            await self.stage.prompts.ask("roll")
        else:
            await Rest(_THINKING_MS)
        pips = self.game.chance(self.play.die)
        outcome = self.game.apply(pips)
        self.stage.sound.play(sound.ROLL)
        for turn, bounce in enumerate((4, 3, 2, 1)):
            scene.repaint(die, "die.tumbling", turn % 3)
            await glide(scene, die, middle(die), foot(die), 120, -bounce * scene.icon // 8)
        scene.repaint(die, "die", pips - 1)
        await Rest(_LOOKING_MS)
        if outcome == GAINED:
            await self._take_card(seat, part)
            if part == ROUNDS - 1:
                await self._joke("last_part", seat)
            if pips in (1, 6):
                await self._joke("one" if pips == 1 else "six", seat)
            await self._joke("costume", seat)

    async def _take_card(self, seat: int, part: int) -> None:
        x, y = self._rack.position(self.game.figures[seat][part])
        await self._bring(self.add_part(self.next_picture(seat), x, y), seat, part)

    async def _bring(self, sprite: TileGrid, seat: int, part: int) -> None:
        figure = self.figures[seat]
        await glide(self.scene, sprite, figure.x, figure.top, 460, self.scene.icon)
        figure.put_on(sprite, self.next_picture(seat))
        self.stage.sound.play(sound.GAIN)
        self._rack.show(part, self.game.figures[seat][part], seat, self.play.kinds[seat])
        await Rest(200)

    async def _offer_steal(self, seat: int, part: int) -> None:
        scene, holder = self.scene, self.game.holder(self.game.offered)
        assert holder is not None
        figure, podium = self.figures[holder], self.podiums[holder]
        sprite = figure.take_off()
        self.stage.sound.play(sound.WONDER)
        await glide(scene, sprite, figure.x, figure.top - scene.icon // 3, 160)
        steal = await self._decide(sprite, seat)
        self.game.apply(steal)
        if steal:
            await self._bring(sprite, seat, part)
            if await self._joke("thief", seat):
                await self.gags.perform("robbed", figure)
                return
        else:
            await glide(scene, sprite, figure.x, figure.top, 160)
            figure.put_on(sprite, self.next_picture(holder))
        # The child who was robbed, or spared, gets a heart either way.
        self.stage.sound.play(sound.COMFORT)
        heart = scene.add("icon.heart", figure.x, podium.y + scene.icon // 2)
        await glide(scene, heart, figure.x, foot(heart) - 2 * scene.icon, 530)
        scene.remove(heart)
        await hop(scene, podium)

    async def _decide(self, sprite: TileGrid, seat: int) -> bool:
        """Stars show the way that the card would fly, and a tick where it would land."""
        scene, figure = self.scene, self.figures[seat]
        trail, roof = scene.add_group(), scene.pack.number("roof")
        x, y = middle(sprite), sprite.y
        dx, dy = figure.x - x, figure.top - scene.icon - y
        steps = 3 + abs(dx) // scene.icon

        def lay_stars(progress: int) -> None:
            while len(trail) < progress * (steps - 1) // WHOLE:
                at = (len(trail) + 1) * WHOLE // steps
                down = y + dy * at // WHOLE - rise(at, scene.icon * 3 // 4)
                scene.add("star", x + dx * at // WHOLE, max(down, roof), 0, trail)

        animate(scene, 600, lay_stars)
        await wobble(scene, sprite, 2)
        scene.add("icon.yes", figure.x, max(figure.top - 1, roof + scene.icon // 3), 0, trail)
        await Rest()
        if self._steal_rule == "ask" and self.play.is_person(seat):
            steal = await self.stage.prompts.ask("yes", "no")
        else:
            await Rest(_THINKING_MS)
            rule = self._steal_rule
            steal = self.play.computer_answer() if rule == "ask" else rule == "always"
        scene.erase(trail)
        scene.remove(trail)
        return steal

    async def _joke(self, occasion: str, seat: int) -> bool:
        """Unless there has just been one: play must stay brisk."""
        gags, figure = self.gags, self.figures[seat]
        if self._calm > 0 or not await gags.perform(occasion, figure, lately=6):
            return False
        self._calm = self.game.players // 2 + 1
        return True

    async def _end_round(self) -> None:
        await Rest(_LOOKING_MS)
        if not self.game.over:
            for pips in PIPS:
                self._rack.show(self.game.round, pips)
                self.stage.sound.play(sound.SCALE[pips])
                await Rest()
