"""Together: all build one clown from the dice game's cards, and nobody loses."""

from .die import Die
from .game import GAINED, MOST_PLAYERS, NEEDS_HELP, OVER, Game, require

ROUNDS = 8  # There is one for each part, as in the dice game.
HIGHEST_LOW_ROLL = 2
BELL = 31  # The bell hangs at this height, in pips.


class TogetherGame(Game):
    """A chance move is the pips rolled by `seat`. There is one figure, and there are no choices."""

    name = "together"
    kind = 4

    def __init__(self, players: int = 2, first: int = 0) -> None:
        super().__init__(require("players", players, 1, MOST_PLAYERS), first)
        self.figures = [[]]
        self.low_roll = 0  # It holds the pips of a low roll while the next child helps.

    @property
    def builder(self) -> int:
        """The seat that rolls first for this round's part."""
        return self.seats()[0]

    @property
    def helper(self) -> int:
        """The seat that rolls again after a low roll. A child who plays alone helps herself."""
        return (self.builder + 1) % self.players

    @property
    def height(self) -> int:
        return sum(self.figures[0])

    @property
    def helped_up(self) -> bool:
        """Whether the finished clown falls short of the bell, and is lifted to ring it."""
        return self.over and self.height < BELL

    def winners(self) -> list[int]:
        return list(range(self.players)) if self.over else []

    def chance(self, die: Die) -> int:
        return die.roll()

    def packed(self) -> bytes:
        return super().packed() + bytes([self.low_roll])

    def _chance_moves(self) -> list[int]:
        return [1, 2, 3, 4, 5, 6]

    def _apply_chance(self, pips: int) -> str:
        """Call the helper after a low first roll. Otherwise place the higher roll's card."""
        if pips <= HIGHEST_LOW_ROLL and not self.low_roll:
            self.low_roll = pips
            self.seat = self.helper
            return NEEDS_HELP
        self.figures[0].append(max(pips, self.low_roll))
        self.low_roll = 0
        if self.round + 1 < ROUNDS:
            self.round += 1
            self.seat = self.builder
        else:
            self.phase = OVER
        return GAINED
