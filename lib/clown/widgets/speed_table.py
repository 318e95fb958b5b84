"""The table of the speed variant, at which each child has a button of her own."""

from displayio import TileGrid
from micropython import const

from clown.graphics.scene import foot
from clown.runtime import sound
from clown.runtime.waits import Rest
from clown.session import Session
from clown.stage.stage import Stage
from engine.cards import part_of
from engine.game import CHANCE, CHOICE

from .beat import Beat
from .card_table import CardTable
from .own_buttons import OwnButtons

_FLICK_MS = const(55)
_LOOKING_MS = const(400)
_QUIET_BEATS = const(3)  # After so many with no press, the next one waits for a press.
_RECENT_GAGS = const(3)  # These are not repeated.


class SpeedTable(CardTable):
    """A press changes the game at once, whatever is going on. The screen then catches up."""

    def __init__(self, stage: Stage, session: Session, children: list[int]) -> None:
        stage.prompts.corner.empty()  # The beat takes its place, and the cards need its heap.
        super().__init__(stage, session)
        self._beat_ms = int(session.settings["beat"]) * 1000
        self._is_learning = session.settings["pace"] == "learn"
        self._cards = [self.new_card() for _ in range(self.game.players)]
        self.buttons = OwnButtons(self, children, self._hear)
        for seat, name in self.buttons.name_of.items():
            column = self.xs[seat] - self.column // 2, 0, self.column, self.scene.height
            stage.prompts.offer(column, name)  # It has her card, her clown and her animal.
        self._dealt: dict[int, int] = {}  # These are the cards of this beat, by seat.
        self._in_vain: set[int] = set()  # The latest press of these seats placed nothing.
        self._crosses: dict[int, TileGrid] = {}
        self._quiet_beats = 0
        self._presses = stage.controls.presses

    async def play_beat(self) -> None:
        self.watched += 1
        self._draw_next_beat()
        is_asking = any(map(self._is_asked, self._dealt))
        winners = [seat for seat in self._dealt if self._has_won(seat)]
        shown = [seat for seat in self.game.seats() if seat in self._dealt]
        if not is_asking:  # Nobody needs to see all the cards.
            shown = winners or shown[-1:]
        self.stage.sound.play(sound.FLICK)
        for seat in shown:
            self.turn_up(self._cards[seat], self._dealt[seat], seat)
            await self.deal(self._cards[seat], seat, _FLICK_MS)
        await (self._ask() if is_asking else Rest())
        await self._clear_away(shown)

    def _hear(self, button: str) -> None:
        seat = self.buttons.seat_of.get(button)
        if seat is None:
            return
        self.buttons.dip(seat)
        if seat not in self._dealt or self.game.hands[seat] is None:
            self._in_vain.add(seat)
        else:
            self._in_vain.discard(seat)
            self.game.ask_first(seat)
            self.game.apply(True)

    def _draw_next_beat(self) -> None:
        """Draw beats until one matters to somebody, or enough have gone by."""
        drawn = 0
        while drawn < self.cards_in_a_flick() and not self.play.round_has_ended():
            self._draw_beat()
            drawn += len(self._dealt)
            if any(self._is_asked(seat) or self._has_won(seat) for seat in self._dealt):
                return

    def _draw_beat(self) -> None:
        """Draw a card for everybody, and let the robots answer. A resumed beat has its cards."""
        game, play = self.game, self.play
        self._dealt = {seat: card for seat, card in enumerate(game.hands) if card is not None}
        order = game.seats()
        for seat in order:
            if game.phase == CHANCE and game.seat == seat:
                self._dealt[seat] = game.chance(play.die)
                game.apply(self._dealt[seat])
        for seat in order:
            if game.hands[seat] is not None and not play.is_person(seat):
                game.ask_first(seat)
                game.apply(play.computer_answer())

    def _has_won(self, seat: int) -> bool:
        """Tell whether the game has given a clown a part that the screen has not."""
        return len(self.game.figures[seat]) > len(self.figures[seat].parts)

    def _is_asked(self, seat: int) -> bool:
        """Tell whether the beat waits for a seat. A learner is also shown what is too large."""
        is_needed = part_of(self._dealt[seat]) == len(self.game.figures[seat])
        is_lesson = self._is_learning and is_needed and seat not in self._crosses
        return self.play.is_person(seat) and (is_lesson or self.game.hands[seat] is not None)

    async def _ask(self) -> None:
        """Show each answer as it comes, until all have answered or the time is up."""
        stage, names = self.stage, self.buttons.name_of
        held = [seat for seat in self._in_vain if stage.controls.is_down(names[seat])]
        self._in_vain = set(held)
        for seat in held:
            self._hear(names[seat])
        is_quiet = stage.controls.presses == self._presses
        self._quiet_beats = self._quiet_beats + 1 if is_quiet else 0
        self._presses, self.watched = stage.controls.presses, 0
        is_held = self._quiet_beats > _QUIET_BEATS
        self.enliven(list(names) if is_held else [])
        beat = Beat(stage, tuple(sorted(names.values())), self._beat_ms, is_held)
        stage.sound.play(sound.WONDER)
        self._show_answers()
        while not beat.is_up and any(map(self._is_asked, self._dealt)):
            await beat
            self._show_answers()
        beat.remove()
        while self.game.phase == CHOICE:
            self.game.apply(False)
        if not beat.is_up:
            await Rest(_LOOKING_MS)

    def _show_answers(self) -> None:
        """Put on each part that a child has won, and cross out each card that she tried in vain."""
        for seat in self.buttons.name_of:
            card = self._cards[seat]
            if self._has_won(seat):
                self.put_on(self.lift_off(card), seat)
                self.buttons.put_in_place(seat)
            elif seat in self._in_vain and not (card.sprite.hidden or seat in self._crosses):
                self._crosses[seat] = self.scene.add("icon.no", self.xs[seat], foot(card.sprite))
                self.stage.sound.play(sound.HONK)

    async def _clear_away(self, seats: list[int]) -> None:
        while self._crosses:
            self.scene.remove(self._crosses.popitem()[1])
        for seat in seats:
            card = self._cards[seat]
            if self._has_won(seat):
                await self.land(self.lift_off(card), seat)
            elif not card.sprite.hidden:
                await self.discard(card.sprite, _FLICK_MS)
        for seat in seats:
            if self.play.is_person(seat) and self.game.complete(seat):
                await Rest(_LOOKING_MS)
                await self.perform("last_part", self.figures[seat], _RECENT_GAGS)
