"""Takes a packed position's numbers one after another."""

from ..game import PHASES, Game


class Reader:
    """It reads the beginning that all games share at once. Past the end it raises IndexError."""

    def __init__(self, data: bytes) -> None:
        self._numbers = list(data)
        self.kind, self.players, self.first, self._round, self._seat, self._phase = self.take(6)

    def number(self) -> int:
        return self._numbers.pop(0)

    def take(self, count: int) -> list[int]:
        return [self._numbers.pop(0) for _ in range(count)]

    def counted_list(self) -> list[int]:
        """Take a length, and then so many numbers."""
        return self.take(self.number())

    def figures(self, count: int) -> list[list[int]]:
        return [self.counted_list() for _ in range(count)]

    def restore_turn(self, game: Game) -> None:
        """Give a new game the round, seat and phase that were read."""
        game.round, game.seat, game.phase = self._round, self._seat, PHASES[self._phase]

    def at_end(self) -> bool:
        return not self._numbers
