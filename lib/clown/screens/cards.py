"""The card game, turn by turn, with one pile or with six."""

from displayio import TileGrid
from micropython import const

from clown.graphics.motion import glide, hop, next_frame
from clown.graphics.scene import foot
from clown.runtime import sound
from clown.runtime.waits import BLINK_MS, Rest
from clown.session import Session
from clown.stage.stage import Stage
from clown.widgets.card_table import CardTable
from clown.widgets.turns import Turns
from engine.cards import part_of
from engine.game import CHANCE, CHOICE, GAINED, OFFERED

_FLICK_MS = const(80)
_DEAL_MS = const(110)
_LOOKING_MS = const(350)
_THINKING_MS = const(600)
_PATIENCE = const(4)  # A child gladly watches so many cards between two questions.
_DRESSED = const(3)  # With so many parts, a clown has its body.
_RECENT_GAGS = const(3)  # These are not repeated.


async def run(stage: Stage, session: Session) -> str:
    table = TurnTable(stage, session)
    await Rest()
    while not table.play.round_has_ended():
        await table.play_on()
    return await table.finish()


class TurnTable(CardTable):
    def __init__(self, stage: Stage, session: Session) -> None:
        self._close_up = None
        if stage.allowance.decorations:
            from clown.widgets.close_up import show_large

            self._close_up = show_large
        super().__init__(stage, session)
        self.turns = Turns(self)
        self._card = self.new_card()

    async def play_on(self) -> None:
        """Play one turn, or flick some wrong cards past."""
        seat = self.game.seat
        self.watched += 1
        if not self._deserves_a_turn():
            await self._flick()
        elif self.play.is_person(seat):
            await self._childs_turn(seat)
            self.watched = 0
        else:
            await self._robots_turn(seat)

    def _deserves_a_turn(self) -> bool:
        """Tell whether the next card is a child's to turn or answer, or one that a robot shows."""
        game, play = self.game, self.play
        is_child = play.is_person(game.seat)
        if self.has_six_piles:
            return True
        if game.phase == CHOICE:
            return is_child or self._is_leisurely() or play.computer_answer()
        if game.speed or not is_child:
            return False
        # The die is put back, so the card stays on the pile and a pause cannot lose it.
        before = play.die.state
        number = game.chance(play.die)
        play.die.state = before
        return part_of(number) == len(game.figures[game.seat])

    async def _flick(self) -> None:
        """Discard a few cards that nobody wants, and show the last of them."""
        game, last = self.game, None
        for _ in range(self.cards_in_a_flick()):
            seat, number = game.seat, game.hands[game.seat]
            if number is None:
                number = game.chance(self.play.die)
                outcome = game.apply(number)
            else:
                outcome = game.apply(False)
            if outcome != OFFERED:
                last = seat, number
            if self.play.round_has_ended() or self._deserves_a_turn():
                break
        if last:
            seat, number = last
            self.stage.sound.play(sound.FLICK)
            self.turn_up(self._card, number, seat)
            await self.deal(self._card, seat, _FLICK_MS)
            await self.discard(self._card.sprite, _FLICK_MS)
        if self.watched % _PATIENCE == 0:
            await Rest()  # The game can be saved only while nothing moves.

    async def _childs_turn(self, seat: int) -> None:
        game, card, prompts = self.game, self._card, self.stage.prompts
        await self._bring_card(seat)
        await self.turns.call_on(seat)
        if game.phase == CHANCE:
            prompts.offer(card.sprite, "A")
            await prompts.ask("turn")
            await self._turn_over(seat)
            await self._show_large(card.sprite)
        if game.hands[seat] is None:
            await self.show_why_not(card, seat)
            await self.perform("too_large", self.figures[seat], _RECENT_GAGS)
        else:
            await self._settle(seat, await self._ask_about_card(seat))
        await self.dim()

    async def _ask_about_card(self, seat: int) -> bool:
        """Ask yes or no. The outline shows its stars meanwhile, to compare with the card's."""
        game, figure, prompts = self.game, self.figures[seat], self.stage.prompts
        stars = self.scene.add(self.marks, figure.x, figure.top, game.largest_fit(seat) - 1)
        prompts.offer(self._card.sprite, "A")
        yes = await prompts.ask("yes", "no", hint_b=not game.clever_answer())
        self.scene.remove(stars)
        return yes

    async def _robots_turn(self, seat: int) -> None:
        is_leisurely = self._is_leisurely()
        await self._bring_card(seat)
        if is_leisurely:
            await self.turns.call_on(seat)
        if self.game.phase == CHANCE:
            await self._turn_over(seat)
        await Rest(_THINKING_MS if is_leisurely else BLINK_MS)
        await self._settle(seat, self.play.computer_answer())
        await self.dim()

    async def _bring_card(self, seat: int) -> None:
        """Deal the seat's card, face down unless the game has already turned it."""
        number = self.game.hands[seat]
        if number is None:
            self._card.show_back()
        else:
            self.turn_up(self._card, number, seat)
        await self.deal(self._card, seat, _DEAL_MS)

    async def _turn_over(self, seat: int) -> None:
        number = self.game.chance(self.play.die)
        self.game.apply(number)
        self.stage.sound.play(sound.CHOOSE)
        self.turn_up(self._card, number, seat)
        await self._take_down_posters()

    async def _show_large(self, sprite: TileGrid) -> None:
        if self._close_up:
            await self._close_up(self, sprite, _LOOKING_MS)
        else:
            await Rest(_LOOKING_MS)

    async def _take_down_posters(self) -> None:
        """Give each a frame of its own, as they are large."""
        for poster in (self.turns.sign, self.turns.poster):
            if len(poster.group):
                await next_frame(self.scene)
                poster.clear()
        await next_frame(self.scene)

    async def _settle(self, seat: int, yes: bool) -> None:
        """Give the game an answer, and show what comes of it."""
        card, is_child = self._card, self.play.is_person(seat)
        is_placed = self.game.apply(yes) == GAINED
        await self._take_down_posters()
        is_judged = self.has_six_piles and is_child
        if is_placed:
            part = self.lift_off(card)
            if is_child and yes:
                await self._show_large(part)
            await self.land(part, seat)
        elif is_judged and yes:
            await self.show_why_not(card, seat)
        else:
            self.stage.sound.play(sound.DISCARD)
            await self.discard(card.sprite)
        if is_judged and yes == is_placed:
            await self._raise_sign("icon.clap", sound.APPLAUSE, seat)
        elif is_judged and is_placed:  # She took it for too large, and sees that it fits.
            await self._raise_sign("icon.yes", sound.COMFORT, seat)
        if is_placed and (is_child or self._is_leisurely()):
            await self._joke(seat)

    async def _raise_sign(self, icon: str, tune: str, seat: int) -> None:
        """Let a sign float up from a clown, while its animal hops."""
        scene, x = self.scene, self.xs[seat]
        self.stage.sound.play(tune)
        sign = scene.add(icon, x, max(self.figures[seat].top, scene.icon * 3 // 2))
        hop(scene, self.podiums[seat], 2)
        await glide(scene, sign, x, foot(sign) - scene.icon // 2, _LOOKING_MS)
        scene.remove(sign)

    async def _joke(self, seat: int) -> None:
        figure = self.figures[seat]
        if self.game.complete(seat):
            await Rest(_LOOKING_MS)
            await self.perform("last_part", figure, _RECENT_GAGS)
        elif len(figure.parts) >= _DRESSED and not self.is_crowded:
            await Rest()
            await self.perform("costume", figure, _RECENT_GAGS)

    def _is_leisurely(self) -> bool:
        """Tell whether a robot may take its time."""
        return not self.is_crowded and self.watched <= _PATIENCE
