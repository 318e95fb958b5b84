"""The card game for the youngest: each part has its own pile, and everyone finishes."""

from .cards import CardGame, deck_of, part_of
from .game import CHOICE, OFFERED


class SixPileGame(CardGame):
    """A chance move is the card turned from the pile that the child needs next.

    Every card then waits in `hands[seat]` while she judges whether it fits. Her answer changes
    nothing: a card that fits is placed, and one that is too large goes under its pile.
    """

    name = "six-piles"
    kind = 3

    def __init__(
        self, players: int = 2, first: int = 0, *, sizes: int = 3, rounds: int = 1
    ) -> None:
        super().__init__(players, first, sizes=sizes, rounds=rounds)

    def clever_answer(self) -> bool:
        """Judge the card rightly."""
        return self.fits(self.seat, self._card_in_hand())

    def packed(self) -> bytes:
        return super().packed() + bytes([len(self.under)]) + bytes(self.under)

    def _new_deck(self, doubled: bool) -> list[int]:
        from .decks import SIX_PILES

        return deck_of(SIX_PILES[self.sizes], 1)

    def _start_round(self) -> None:
        self.under: list[int] = []  # These went under their piles, in this order. `pile` has them.
        super()._start_round()

    def _drawable(self) -> list[int]:
        """Count the needed pile's unseen cards, or else only the first that went under it."""
        part = len(self.figures[self.seat])
        under = [card for card in self.under if part_of(card) == part]
        counts = [
            count - under.count(card) if part_of(card) == part else 0
            for card, count in enumerate(self.pile)
        ]
        if not any(counts):
            counts[under[0]] = 1
        return counts

    def _apply_chance(self, card: int) -> str:
        if self.pile[card] == self.under.count(card):  # It has come round to the top again.
            self.under.remove(card)
        self.pile[card] -= 1
        self.hands[self.seat] = card
        self.phase = CHOICE
        return OFFERED

    def _apply_answer(self, _judgement: bool) -> str:
        card = self._card_in_hand()
        fits = self.fits(self.seat, card)
        if not fits:
            self.pile[card] += 1
            self.under.append(card)
        return super()._apply_answer(fits)
