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
    Game,
    IllegalMove,
    require,
)

PARTS = ("shoes", "legs", "body", "arms", "head", "hat")
FEWEST_SIZES = 2
MOST_SIZES = 5
MOST_ROUNDS = 9
KINDS = len(PARTS) * MOST_SIZES  # A card is a number below this.


def card_of(part: int, size: int) -> int:
    """Return a card's number. Parts count from 0, and sizes from 1."""
    return part * MOST_SIZES + size - 1


def part_of(card: int) -> int:
    return card // MOST_SIZES


def size_of(card: int) -> int:
    return card % MOST_SIZES + 1


def deck_of(table: "tuple[tuple[int, ...], ...]", times: int) -> list[int]:
    """Return how many there are of each card, given the counts of each part's sizes."""
    deck = [0] * KINDS
    for part, counts in enumerate(table):
        for size, count in enumerate(counts, 1):
            deck[card_of(part, size)] = count * times
    return deck


class CardGame(Game):
    """A chance move is the card drawn. A choice is whether to place the card in `hands[seat]`.

    `pile` has no order: it counts what is left of each card, and chance picks among those.
    `piles` replaces the deck with such counts, one list for each round.
    """

    name = "cards"
    kind = 2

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
        self.sizes = require("sizes", sizes, FEWEST_SIZES, MOST_SIZES)
        self.rounds = require("rounds", rounds if piles is None else len(piles), 1, MOST_ROUNDS)
        self.speed = speed
        self.piles = piles or [self._new_deck(doubled)] * rounds
        if any(len(pile) != KINDS or min(pile) < 0 for pile in self.piles):
            raise ValueError(f"a pile is {KINDS} counts, none below 0")
        self.banked = [0] * players  # These are the heights of earlier rounds, added up.
        self.hands: list[int | None] = [None] * players  # These cards await an answer.
        self._start_round()

    def deck(self) -> list[int]:
        """Return this round's pile as it was before the first draw."""
        return list(self.piles[self.round])

    def largest_fit(self, seat: int) -> int:
        """Return the largest size that the seat may place next."""
        figure = self.figures[seat]
        return figure[-1] if figure else self.sizes

    def fits(self, seat: int, card: int) -> bool:
        """Tell whether the card is the seat's next part, and no larger than the part below."""
        return part_of(card) == len(self.figures[seat]) and size_of(card) <= self.largest_fit(seat)

    def complete(self, seat: int) -> bool:
        return len(self.figures[seat]) == len(PARTS)

    def ask_first(self, seat: int) -> None:
        """Let a seat answer next. In a speed beat, the order of the answers changes nothing."""
        if self.phase != CHOICE or seat not in self.seats() or self.hands[seat] is None:
            raise IllegalMove(f"seat {seat} has no card to answer for")
        self.seat = seat

    def scores(self) -> list[int]:
        return [sum(figure) + banked for figure, banked in zip(self.figures, self.banked)]

    def chance(self, die: Die) -> int:
        if self.phase != CHANCE:
            raise IllegalMove(f"no card is drawn in phase '{self.phase}'")
        counts = self._drawable()
        place = die.below(sum(counts))
        card = 0
        while place >= counts[card]:
            place -= counts[card]
            card += 1
        return card

    def clever_answer(self) -> bool:
        """Place the card, unless there is time to wait for a larger one and still finish."""
        card = self._card_in_hand()
        part, size = part_of(card), size_of(card)
        # She would need a larger card of this part, and a card to fit on it of each later part.
        wanted = [self._left(part, size + 1, self.largest_fit(self.seat))]
        wanted += [self._left(later, 1, size + 1) for later in range(part + 1, len(PARTS))]
        if not all(wanted) or self._is_sure_to_win_with(size):
            return True
        cards = sum(self.pile)
        draws_needed = sum(cards // count for count in wanted)
        draws_left = cards // len(self._building(self.seats()))
        return draws_needed > draws_left

    def packed(self) -> bytes:
        deck = self.deck()
        if any(pile != deck for pile in self.piles):
            raise ValueError("a game whose rounds have different piles cannot be packed")
        options = [self.sizes, self.rounds, int(self.speed)]
        hands = [KINDS if card is None else card for card in self.hands]
        fields = options, self.banked, hands, self.pile, deck
        return super().packed() + b"".join(map(bytes, fields))

    def _new_deck(self, doubled: bool) -> list[int]:
        from .decks import ONE_PILE

        return deck_of(ONE_PILE[self.sizes], self.players * (2 if doubled else 1))

    def _drawable(self) -> list[int]:
        """Return how many of each card the next draw is made from."""
        return self.pile

    def _chance_moves(self) -> list[int]:
        return [card for card, count in enumerate(self._drawable()) if count]

    def _apply_chance(self, card: int) -> str:
        self.pile[card] -= 1
        fits = self.fits(self.seat, card)
        if fits:
            self.hands[self.seat] = card
        # In a speed beat, everybody who is still building gets a card before anybody answers.
        seats = self.seats()
        undealt = self._building(seats[seats.index(self.seat) + 1 :]) if self.speed else []
        if undealt and any(self.pile):
            self.seat = undealt[0]
        else:
            self._go_on()
        return OFFERED if fits else MISSED

    def _apply_answer(self, place: bool) -> str:
        if place:
            self.figures[self.seat].append(size_of(self._card_in_hand()))
        self.hands[self.seat] = None
        self._go_on()
        return GAINED if place else DECLINED

    def _go_on(self) -> None:
        """Ask about a card in hand, or else pass the turn, or else end the round."""
        order = self.seats() if self.speed else self._clockwise(self.seat + 1)
        asked = [seat for seat in order if self.hands[seat] is not None]
        building = self._building(order)
        if asked:
            self.seat, self.phase = asked[0], CHOICE
        elif building and any(self.pile):
            self.seat, self.phase = building[0], CHANCE
        else:
            self.phase = self._phase_after_round()

    def _start_next_round(self) -> None:
        self.banked = self.scores()
        self.round += 1
        self._start_round()

    def _start_round(self) -> None:
        self.figures = [[] for _ in range(self.players)]
        self.pile = self.deck()
        self.seat = (self.first + self.round) % self.players
        self.phase = CHANCE if any(self.pile) else self._phase_after_round()

    def _phase_after_round(self) -> str:
        return BREAK if self.round + 1 < self.rounds else OVER

    def _contenders(self) -> list[int]:
        """Return the seats that may win. In a single round, a complete clown beats all others."""
        everybody = super()._contenders()
        completed = [seat for seat in everybody if self.complete(seat)]
        return completed if completed and self.rounds == 1 else everybody

    def _building(self, seats: list[int]) -> list[int]:
        return [seat for seat in seats if not self.complete(seat)]

    def _card_in_hand(self) -> int:
        card = self.hands[self.seat]
        assert card is not None
        return card

    def _is_sure_to_win_with(self, size: int) -> bool:
        """Tell whether all others are finished, and even the smallest parts would now beat them."""
        others = self._clockwise(self.seat)[1:]
        if self.rounds > 1 or not others or self._building(others):
            return False
        figure = self.figures[self.seat] + [size]
        least = sum(figure) + len(PARTS) - len(figure)
        return all(least > sum(self.figures[other]) for other in others)

    def _left(self, part: int, smallest: int, largest: int) -> int:
        """Count the pile's cards of one part, from one size to another."""
        return sum(self.pile[card_of(part, smallest) : card_of(part, largest) + 1])
