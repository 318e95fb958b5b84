"""A game in progress, with its die and who sits at it."""

from engine import Die, Game, clever, eager

from .variants import VARIANTS

SEATS = 6
PERSON, EAGER = "person", "eager"
KINDS = (PERSON, EAGER, "clever")


class Play:
    def __init__(self, game: Game, die: Die, kinds: list[str]) -> None:
        self.game = game
        self.die = die
        self.kinds = kinds  # one for each seat
        self.name = next(variant.name for variant in VARIANTS if variant.plays(game))

    def is_person(self, seat: int) -> bool:
        return self.kinds[seat] == PERSON

    def computer_answer(self) -> bool:
        return (eager if self.kinds[self.game.seat] == EAGER else clever)(self.game)
