"""The dice game: eight rounds, in each of which everybody rolls for one of six cards."""

from .die import Die
from .game import CHANCE, CHOICE, DECLINED, GAINED, MOST_PLAYERS, OFFERED, OVER, Game, require

ROUNDS = 8  # They are for shoes, trousers, hips, belly, chest and arms, collar, face and hat.
PIPS = (1, 2, 3, 4, 5, 6)


class DiceGame(Game):
    """A chance move is the pips rolled. A choice is whether to steal the card `offered`."""

    name = "dice"
    kind = 0

    def __init__(self, players: int = 2, first: int = 0) -> None:
        super().__init__(require("players", players, 2, MOST_PLAYERS), first)
        self.offered = 0  # It holds the card's pips during a choice.

    def holder(self, pips: int) -> int | None:
        """Return the seat that holds this round's card of so many pips, if any does."""
        for seat, figure in enumerate(self.figures):
            if len(figure) > self.round and figure[self.round] == pips:
                return seat
        return None

    def free_cards(self) -> list[int]:
        """Return the pips of this round's cards that nobody holds."""
        return [pips for pips in PIPS if self.holder(pips) is None]

    def chance(self, die: Die) -> int:
        return die.roll()

    def clever_answer(self) -> bool:
        """Steal a card that is better than the average free one."""
        free = self.free_cards()
        return self.offered * len(free) > sum(free)

    def packed(self) -> bytes:
        return super().packed() + bytes([self.offered])

    def _chance_moves(self) -> list[int]:
        return list(PIPS)

    def _apply_chance(self, pips: int) -> str:
        """Take a free card, or offer another player's."""
        if self.holder(pips) is not None:
            self.offered = pips
            self.phase = CHOICE
            return OFFERED
        self.figures[self.seat].append(pips)
        self._pass_the_die()
        return GAINED

    def _apply_answer(self, steal: bool) -> str:
        robbed = self.holder(self.offered)
        if steal and robbed is not None:
            self.figures[self.seat].append(self.figures[robbed].pop())
        self.offered = 0
        self.phase = CHANCE
        self._pass_the_die()
        return GAINED if steal else DECLINED

    def _pass_the_die(self) -> None:
        """Pass it to the next player without a card, or else end the round."""
        order = self._clockwise(self.seat + 1)
        waiting = [seat for seat in order if len(self.figures[seat]) == self.round]
        free = self.free_cards()
        if waiting and len(free) == 1:  # The sixth card needs no roll.
            self.figures[waiting.pop()].append(free[0])
        if waiting:
            self.seat = waiting[0]
        elif self.round + 1 < ROUNDS:
            self.round += 1
            self.seat = self.seats()[0]
        else:
            self.phase = OVER
