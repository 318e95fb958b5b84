"""What both games share: seats, phases, and the one gate that every move passes."""

from .die import Die

# Phases: what the game is waiting for.
CHANCE = "chance"  # a roll or a card, from outside
CHOICE = "choice"  # True takes the offered card, False leaves it
BREAK = "break"  # True starts the next round
OVER = "over"

# What a move led to.
GAINED = "gained"
OFFERED = "offered"
DECLINED = "declined"
MISSED = "missed"
RESTARTED = "restarted"

MOST_PLAYERS = 6


class IllegalMove(ValueError):
    """The move is not allowed now. The game is unchanged."""


def require(name: str, value: int, least: int, most: int) -> int:
    if type(value) is not int or not least <= value <= most:
        raise ValueError(f"{name} must be {least} to {most}, not {repr(value)}")  # noqa: RUF010
    return value


class Game:
    """A state machine. `seat` is on turn, and `figures` holds each clown from the shoes up."""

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
        """The moves that `apply` accepts now."""
        if self.phase == CHANCE:
            return self._chances()
        if self.phase == CHOICE:
            return [True, False]
        return [True] if self.phase == BREAK else []

    def apply(self, move: int) -> str:
        """Make a move, and tell what it led to."""
        # In Python True equals 1, so the type has to be right as well.
        if type(move) is not (int if self.phase == CHANCE else bool) or move not in self.moves():
            allowed = self.moves() or "no move"
            raise IllegalMove(f"phase '{self.phase}' allows {allowed}, not {repr(move)}")  # noqa: RUF010
        outcome = self._chance(move) if self.phase == CHANCE else self._answer(bool(move))
        if outcome != MISSED:
            self.moves_made += 1
        return outcome

    def chance(self, die: Die) -> int:
        """A fair move for the chance phase, ready for `apply`."""
        raise NotImplementedError

    def scores(self) -> list[int]:
        return [sum(figure) for figure in self.figures]

    def winners(self) -> list[int]:
        """The seats that share the win; none before the end."""
        if not self.over:
            return []
        scores = self.scores()
        contenders = self._contenders()
        best = max(scores[seat] for seat in contenders)
        return [seat for seat in contenders if scores[seat] == best]

    def seats(self) -> list[int]:
        """All seats in this round's order. Each round starts one seat further on."""
        return self._clockwise(self.first + self.round)

    def _clockwise(self, start: int) -> list[int]:
        return [(start + step) % self.players for step in range(self.players)]

    def _contenders(self) -> list[int]:
        return self._clockwise(0)

    def _chances(self) -> list[int]:
        raise NotImplementedError

    def _chance(self, move: int) -> str:
        raise NotImplementedError

    def _answer(self, yes: bool) -> str:
        raise NotImplementedError
