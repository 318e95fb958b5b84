"""The dice game: eight rounds, in each of which everybody rolls for one of six cards."""

from .die import Die
from .game import CHANCE, CHOICE, DECLINED, GAINED, MOST_PLAYERS, OFFERED, OVER, Game, require

ROUNDS = 8  # shoes, trousers, hips, belly, chest and arms, collar, face, hat
PIPS = (1, 2, 3, 4, 5, 6)


class DiceGame(Game):
    """A chance move is the pips rolled. A choice is whether to steal the card `offered`."""

    def __init__(self, players: int = 2, first: int = 0) -> None:
        super().__init__(require("players", players, 2, MOST_PLAYERS), first)
        self.offered = 0

    def chance(self, die: Die) -> int:
        return die.roll()

    def holder(self, pips: int) -> int | None:
        """The seat that holds this round's card of so many pips."""
        for seat, figure in enumerate(self.figures):
            if len(figure) > self.round and figure[self.round] == pips:
                return seat
        return None

    def free_cards(self) -> list[int]:
        return [pips for pips in PIPS if self.holder(pips) is None]

    def _chances(self) -> list[int]:
        return list(PIPS)

    def _chance(self, pips: int) -> str:
        """A free card is taken; another player's may be."""
        if self.holder(pips) is not None:
            self.offered = pips
            self.phase = CHOICE
            return OFFERED
        self.figures[self.seat].append(pips)
        self._pass_the_die()
        return GAINED

    def _answer(self, steal: bool) -> str:
        robbed = self.holder(self.offered)
        if steal and robbed is not None:
            self.figures[self.seat].append(self.figures[robbed].pop())
        self.offered = 0
        self.phase = CHANCE
        self._pass_the_die()
        return GAINED if steal else DECLINED

    def _pass_the_die(self) -> None:
        """Only players without a card roll, and the sixth card needs no roll."""
        waiting = [s for s in self._clockwise(self.seat + 1) if len(self.figures[s]) == self.round]
        free = self.free_cards()
        if waiting and len(free) == 1:
            self.figures[waiting.pop()].append(free[0])
        if waiting:
            self.seat = waiting[0]
        elif self.round + 1 < ROUNDS:
            self.round += 1
            self.seat = self.seats()[0]
        else:
            self.phase = OVER
