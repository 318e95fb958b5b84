"""A game in progress, with its die, who sits at it, and what its clowns wear."""

from engine import CardGame, Die, Game, clever, eager
from engine.cards import MOST_SIZES, card_of

from .variants import VARIANTS

SEATS = 6
PERSON, EAGER = "person", "eager"
KINDS = (PERSON, EAGER, "clever")
CARD_COSTUMES = 5


class Play:
    """`wardrobe` is a number that settles what every card looks like, with no roll of the die."""

    def __init__(self, game: Game, die: Die, kinds: list[str], wardrobe: int) -> None:
        self.game = game
        self.die = die
        self.kinds = kinds  # one for each seat
        self.wardrobe = wardrobe
        self.name = next(variant.name for variant in VARIANTS if variant.plays(game))
        self.family = "cards" if isinstance(game, CardGame) else "dice"  # of its pictures

    def is_person(self, seat: int) -> bool:
        return self.kinds[seat] == PERSON

    def computer_answer(self) -> bool:
        return (eager if self.kinds[self.game.seat] == EAGER else clever)(self.game)

    def is_finished(self, seat: int) -> bool:
        game = self.game
        return game.complete(seat) if isinstance(game, CardGame) else game.over

    def costume(self, seat: int, part: int, value: int) -> int:
        """`value` is the part's pips, or its size."""
        if self.family == "dice":
            return value - 1
        mixed = self.wardrobe
        for ingredient in (self.game.round, seat, card_of(part, value), 0):
            mixed = (mixed + 977 * ingredient) & 0x3FFF
            mixed = (mixed * 25173 + (mixed >> 7) + 13849) >> 3
        return mixed % CARD_COSTUMES

    def picture(self, seat: int, part: int, value: int) -> int:
        game = self.game
        if not isinstance(game, CardGame):
            return dice_picture(part, value)
        # Fewer sizes are drawn further apart, and evenly, so that heights still rank as scores do.
        size = MOST_SIZES - (game.sizes - value) * ((MOST_SIZES - 1) // (game.sizes - 1))
        return CARD_COSTUMES * card_of(part, size) + self.costume(seat, part, value)

    def pictures(self, seat: int) -> list[int]:
        """Of its clown, from the shoes up."""
        figure = self.game.figures[seat]
        return [self.picture(seat, part, value) for part, value in enumerate(figure)]


def dice_picture(part: int, pips: int) -> int:
    return part * 6 + pips - 1
