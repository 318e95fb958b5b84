"""The speed variant: a card for everybody, and one beat in which to answer."""

from displayio import TileGrid

from engine.game import CHANCE, CHOICE

from ..graphics.motion import hop
from ..graphics.scene import place
from ..runtime import sound
from ..runtime.controls import RING_STEPS
from ..runtime.waits import BLINK_MS, Question, Rest
from ..session import Session
from ..stage.stage import Stage
from ..widgets.card_table import CardTable

SHOWS_GAME = True
_LOOKING_MS = 1000
_FLICK_MS = 55
_QUIET_BEATS = 3  # with no press from anybody, and then the game waits


async def run(stage: Stage, session: Session) -> str:
    play, settings = session.play, session.settings
    assert play
    table = SpeedTable(stage, session)
    await Rest()
    await table.call_the_roll()
    while play.game.phase in (CHANCE, CHOICE):
        await table.play_beat(int(settings["beat"]) * 1000, learning=settings["pace"] == "learn")
    return await table.finish()


class SpeedTable(CardTable):
    def __init__(self, stage: Stage, session: Session) -> None:
        play = session.play
        assert play
        super().__init__(stage, session, hands=play.game.players)
        people = [seat for seat in range(self.game.players) if play.is_person(seat)]
        names = stage.controls.names
        self._seat_of = dict(zip(names, people)) if len(people) <= len(names) else {}
        stage.controls.start_pauses = "START" not in self._seat_of
        self._crowded = self.column < 3 * self.scene.icon  # no room for a button beside a podium
        self.ceiling = self.scene.icon if self._crowded and self._seat_of else 0
        self._presses, self._quiet_beats = -1, 0
        self._buttons = {
            seat: self.scene.add(stage.prompts.button_picture(name), 0, 0)
            for name, seat in self._seat_of.items()
        }
        for seat in self._buttons:
            self._place_button(seat)

    async def call_the_roll(self) -> None:
        """Show each child their button."""
        stage = self.stage
        keys = {name: stage.colour(seat) for name, seat in self._seat_of.items()}
        for seat, name in sorted((seat, name) for name, seat in self._seat_of.items()):
            stage.lights.show_keys({name: keys[name]})
            await self.call_on(seat)
            await hop(self.scene, self._buttons[seat])
        stage.prompts.own_keys = keys
        stage.lights.show_keys(keys)
        await self.dim()

    async def play_beat(self, beat_ms: int, learning: bool) -> None:
        self.stage.sound.play(sound.FLICK)
        cards, sprites = [], {}
        for seat in self.game.seats():
            card = self._card_for(seat)
            if card is not None:
                cards.append((seat, card))
                sprites[seat] = await self.deal(card, seat, _FLICK_MS)
        fitting = [seat for seat, _ in cards if self.game.hands[seat] is not None]
        asked = [seat for seat in fitting if self.play.is_person(seat)]
        placing: list[int] = []
        misfits = {seat: card for seat, card in cards if learning and seat not in fitting}
        lessons = [seat for seat in misfits if self.is_lesson(misfits[seat], seat)]
        if self._seat_of and (asked or lessons):
            await self._wait_if_put_down()
            placing = await self._run_beat(beat_ms)
        elif asked:
            placing = await self._ask_in_turn(asked)
        else:
            await Rest(_LOOKING_MS if fitting else BLINK_MS)
        await self._reveal(sprites, placing, misfits)

    def _place_button(self, seat: int) -> None:
        if self._crowded:  # just above where the card will hover
            y = self.top(seat) - self.cards[seat].tile_height - 2
            place(self._buttons[seat], self.xs[seat], max(y, self.ceiling))
        else:
            place(self._buttons[seat], self.xs[seat] + self.scene.icon, self.scene.height)

    def _card_for(self, seat: int) -> int | None:
        """Of the cards that were dealt before a pause, only those that fit come back."""
        game = self.game
        if game.phase != CHANCE or game.seat != seat:
            return game.hands[seat]
        card = game.chance(self.play.die)
        game.apply(card)
        return card

    async def _wait_if_put_down(self) -> None:
        controls = self.stage.controls
        self._quiet_beats = self._quiet_beats + 1 if controls.presses == self._presses else 0
        if self._quiet_beats >= _QUIET_BEATS:
            self.enliven(list(self._buttons))
            await self.stage.prompts.await_anybody()
            self.enliven([])
            await Rest()  # so that this press is no answer
            self._quiet_beats = 0
        self._presses = controls.presses

    async def _run_beat(self, beat_ms: int) -> list[int]:
        """The seats whose buttons were pressed. Only the shared timer reacts, to give none away."""
        scene, controls = self.scene, self.stage.controls
        sign = scene.add_group(scene.panel, self.stage.prompts.top + scene.icon * 3 // 2)
        scene.add("icon.yes", scene.icon // 2, 0, 0, sign)
        timer = scene.add("ring", -scene.icon // 2, 0, 0, sign)
        placing = []
        steps = 0

        def watch(waited_ms: int) -> bool:
            nonlocal steps
            seat = self._seat_of.get(controls.pressed)
            if seat is not None:
                placing.append(seat)
                timer.y ^= 2
                if self.game.hands[seat] is None:
                    self.stage.sound.play(sound.HONK)
            is_due = steps < min(waited_ms * RING_STEPS // beat_ms, RING_STEPS)
            if is_due:
                steps += 1
                scene.repaint(timer, "ring", steps)
            return is_due or seat is not None

        self.stage.sound.play(sound.WONDER)
        beat = Question(tuple(sorted(self._seat_of)), watch, beat_ms)
        while await beat:
            pass
        scene.remove(sign)
        return placing

    async def _ask_in_turn(self, seats: list[int]) -> list[int]:
        placing = []
        for seat in seats:
            await self.call_on(seat)
            if await self.stage.prompts.ask("yes", "no"):
                placing.append(seat)
        await self.dim()
        return placing

    async def _reveal(
        self, sprites: dict[int, TileGrid], placing: list[int], misfits: dict[int, int]
    ) -> None:
        """A child who wanted one of the `misfits` is shown why it does not fit."""
        game = self.game
        answers = {}
        while game.phase == CHOICE:  # all at once, so that a pause cannot split the beat
            seat = game.seat
            answers[seat] = (
                seat in placing if self.play.is_person(seat) else self.play.computer_answer()
            )
            game.apply(answers[seat])
        for seat in game.seats():
            if seat in misfits and seat in placing:
                await self.show_why_not(sprites[seat], misfits[seat], seat)
            elif seat in sprites and seat not in answers:
                await self.discard(sprites[seat], _FLICK_MS)
        for seat in game.seats():
            if seat in answers:
                await self.settle(sprites[seat], seat, answers[seat])
                if answers[seat]:
                    await Rest()
                if seat in self._buttons:
                    self._place_button(seat)
