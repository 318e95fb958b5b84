"""What all games share: seats, phases, and the one gate that every move passes."""

from .die import Die

# A phase says what the game is waiting for.
CHANCE = "chance"  # It needs a roll or a card.
CHOICE = "choice"  # It needs True or False from the seat on turn.
BREAK = "break"  # It needs True, to start the next round.
OVER = "over"
PHASES = (CHANCE, CHOICE, BREAK, OVER)

# An outcome says what a move led to.
GAINED = "gained"  # A clown has a new part.
OFFERED = "offered"  # A card waits for an answer.
DECLINED = "declined"  # The card that waited was not taken.
MISSED = "missed"  # The card drawn does not fit.
RESTARTED = "restarted"  # The next round has begun.
NEEDS_HELP = "needs help"  # The roll was low, so the next child rolls too.

MOST_PLAYERS = 6


class IllegalMove(ValueError):
    """The move is not allowed now. The game is unchanged."""


def require(name: str, value: int, least: int, most: int) -> int:
    """Return `value`, or raise ValueError if it is no whole number from `least` to `most`."""
    if type(value) is not int or not least <= value <= most:
        raise ValueError(f"{name} must be {least} to {most}, not {repr(value)}")  # noqa: RUF010
    return value


class Game:
    """A game in progress. `seat` is on turn, and `figures` holds each clown from the shoes up."""

    name: str  # Game records call the game this.
    kind: int  # A packed position begins with this number.

    def __init__(self, players: int, first: int) -> None:
        self.players = players
        self.first = require("first", first, 0, players - 1)
        self.round = 0
        self.seat = first
        self.phase = CHANCE
        self.figures: list[list[int]] = [[] for _ in range(players)]
        self.moves_made = 0  # Misses do not count, and the count is not packed.

    @property
    def over(self) -> bool:
        return self.phase == OVER

    def moves(self) -> list[int]:
        """Return the moves that `apply` accepts now."""
        if self.phase == CHANCE:
            return self._chance_moves()
        if self.phase == CHOICE:
            return [True, False]
        return [True] if self.phase == BREAK else []

    def apply(self, move: int) -> str:
        """Make a move, and return its outcome."""
        # In Python True equals 1, so the type has to be right as well.
        if type(move) is not (int if self.phase == CHANCE else bool) or move not in self.moves():
            allowed = self.moves() or "no move"
            raise IllegalMove(f"phase '{self.phase}' allows {allowed}, not {repr(move)}")  # noqa: RUF010
        if self.phase == CHANCE:
            outcome = self._apply_chance(move)
        elif self.phase == CHOICE:
            outcome = self._apply_answer(bool(move))
        else:
            self._start_next_round()
            outcome = RESTARTED
        if outcome != MISSED:
            self.moves_made += 1
        return outcome

    def scores(self) -> list[int]:
        """Return the height of each figure."""
        return [sum(figure) for figure in self.figures]

    def winners(self) -> list[int]:
        """Return the seats that share the win. There are none before the end."""
        if not self.over:
            return []
        scores = self.scores()
        contenders = self._contenders()
        best = max(scores[seat] for seat in contenders)
        return [seat for seat in contenders if scores[seat] == best]

    def seats(self) -> list[int]:
        """Return all seats in this round's order. Each round starts one seat further on."""
        return self._clockwise(self.first + self.round)

    def packed(self) -> bytes:
        """Return the position, with a byte for each number. Each game adds its own."""
        phase = PHASES.index(self.phase)
        packed = bytes([self.kind, self.players, self.first, self.round, self.seat, phase])
        for figure in self.figures:
            packed += bytes([len(figure)] + figure)
        return packed

    def _clockwise(self, start: int) -> list[int]:
        return [(start + step) % self.players for step in range(self.players)]

    def _contenders(self) -> list[int]:
        """Return the seats that may win."""
        return self._clockwise(0)

    # Each game supplies those of the rest that its phases need.

    def chance(self, die: Die) -> int:
        """Return a fair move for the chance phase, ready for `apply`."""
        raise NotImplementedError

    def clever_answer(self) -> bool:
        """Return a good move for the choice phase."""
        raise NotImplementedError

    def _chance_moves(self) -> list[int]:
        raise NotImplementedError

    def _apply_chance(self, move: int) -> str:
        raise NotImplementedError

    def _apply_answer(self, yes: bool) -> str:
        raise NotImplementedError

    def _start_next_round(self) -> None:
        raise NotImplementedError
