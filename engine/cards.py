"""The card game: draw from one pile, and build in order, never larger on smaller."""

from .die import Die
from .game import (
    BREAK,
    CHANCE,
    CHOICE,
    DECLINED,
    GAINED,
    MISSED,
    MOST_PLAYERS,
    OFFERED,
    OVER,
    RESTARTED,
    Game,
    IllegalMove,
    require,
)

PARTS = ("shoes", "legs", "body", "arms", "head", "hat")
MOST_SIZES = 5
MOST_ROUNDS = 9
KINDS = len(PARTS) * MOST_SIZES
COPIES = 4  # of each card, for each player


def card_of(part: int, size: int) -> int:
    return part * MOST_SIZES + size - 1


def part_of(card: int) -> int:
    return card // MOST_SIZES


def size_of(card: int) -> int:
    return card % MOST_SIZES + 1


class CardGame(Game):
    """A chance move is the card drawn. A choice is whether to place the card in `hands[seat]`.

    The pile has no order: it counts what is left of each card, and chance picks among those.
    `piles` replaces the deck with such counts, one list for each round.
    """

    def __init__(
        self,
        players: int = 2,
        first: int = 0,
        *,
        sizes: int = 3,
        doubled: bool = False,
        rounds: int = 1,
        speed: bool = False,
        piles: list[list[int]] | None = None,
    ) -> None:
        super().__init__(require("players", players, 1, MOST_PLAYERS), first)
        self.sizes = require("sizes", sizes, 2, MOST_SIZES) if piles is None else MOST_SIZES
        self.rounds = require("rounds", rounds if piles is None else len(piles), 1, MOST_ROUNDS)
        if piles and any(len(pile) != KINDS or min(pile) < 0 for pile in piles):
            raise ValueError(f"a pile is {KINDS} counts, none below 0")
        self.doubled = doubled
        self.speed = speed
        self.piles = piles
        self.banked = [0] * players  # the heights of earlier rounds
        self.hands: list[int | None] = [None] * players  # cards that fit and await a choice
        self._start_round()

    def deck(self) -> list[int]:
        """This round's pile before the first draw."""
        if self.piles:
            return list(self.piles[self.round])
        copies = COPIES * self.players * (2 if self.doubled else 1)
        return [copies if size_of(card) <= self.sizes else 0 for card in range(KINDS)]

    def chance(self, die: Die) -> int:
        if self.phase != CHANCE:
            raise IllegalMove(f"no card is drawn in phase '{self.phase}'")
        place = die.below(sum(self.pile))
        card = 0
        while place >= self.pile[card]:
            place -= self.pile[card]
            card += 1
        return card

    def fits(self, seat: int, card: int) -> bool:
        """It is the next part, and no larger than the part below."""
        figure = self.figures[seat]
        return part_of(card) == len(figure) and (not figure or size_of(card) <= figure[-1])

    def complete(self, seat: int) -> bool:
        return len(self.figures[seat]) == len(PARTS)

    def scores(self) -> list[int]:
        return [sum(figure) + banked for figure, banked in zip(self.figures, self.banked)]

    def _contenders(self) -> list[int]:
        """In a single round, a completed clown beats any unfinished one."""
        everybody = super()._contenders()
        completed = [seat for seat in everybody if self.complete(seat)]
        return completed if completed and self.rounds == 1 else everybody

    def _chances(self) -> list[int]:
        return [card for card in range(KINDS) if self.pile[card]]

    def _chance(self, card: int) -> str:
        self.pile[card] -= 1
        fits = self.fits(self.seat, card)
        if fits:
            self.hands[self.seat] = card
        if not (self.speed and self._deal_on()):
            self._go_on()
        return OFFERED if fits else MISSED

    def _answer(self, place: bool) -> str:
        card = self.hands[self.seat]
        if card is None:  # the break between rounds
            self.banked = self.scores()
            self.round += 1
            self._start_round()
            return RESTARTED
        self.hands[self.seat] = None
        if place:
            self.figures[self.seat].append(size_of(card))
        self._go_on()
        return GAINED if place else DECLINED

    def _start_round(self) -> None:
        self.figures = [[] for _ in range(self.players)]
        self.pile = self.deck()
        self.seat = self.seats()[-1]
        self._go_on()

    def _deal_on(self) -> bool:
        """In a speed beat, everybody who is still building gets a card before anybody answers."""
        seats = self.seats()
        for seat in seats[seats.index(self.seat) + 1 :]:
            if not self.complete(seat) and any(self.pile):
                self.seat = seat
                return True
        return False

    def _go_on(self) -> None:
        """Ask about a card that fits, or else pass the turn, or else end the round."""
        order = self.seats() if self.speed else self._clockwise(self.seat + 1)
        asked = [seat for seat in order if self.hands[seat] is not None]
        building = [seat for seat in order if not self.complete(seat)]
        if asked:
            self.seat, self.phase = asked[0], CHOICE
        elif building and any(self.pile):
            self.seat, self.phase = building[0], CHANCE
        else:
            self.phase = BREAK if self.round + 1 < self.rounds else OVER
