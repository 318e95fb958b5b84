"""A game in progress, with its die, who sits at it, and what its clowns wear."""

import struct

import engine
from engine.computer import clever, eager
from engine.die import Die
from engine.game import BREAK, OVER, Game

from .anatomy import CARDS, DICE, Anatomy
from .seats import EAGER, KINDS, PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.cards import CardGame

HEAD = "<H4HB"  # A packed play begins with the wardrobe, the die and the number of seats.


class Play:
    """`wardrobe` is a number that settles what every card looks like, with no roll of the die."""

    def __init__(
        self, name: str, anatomy: Anatomy, game: Game, die: Die, kinds: list[str], wardrobe: int
    ) -> None:
        self.name = name
        self.game = game
        self.die = die
        self.kinds = kinds  # Each seat has one.
        self.wardrobe = wardrobe
        self.anatomy = anatomy

    def is_person(self, seat: int) -> bool:
        return self.kinds[seat] == PERSON

    def is_shared(self) -> bool:
        """Tell whether several players build one clown."""
        return len(self.game.figures) < self.game.players

    def is_a_childs(self, figure: int) -> bool:
        """Tell whether a child has a hand in a clown."""
        return PERSON in self.kinds if self.is_shared() else self.is_person(figure)

    def computer_answer(self) -> bool:
        player = eager if self.kinds[self.game.seat] == EAGER else clever
        return player(self.game)

    def round_has_ended(self) -> bool:
        return self.game.phase in (BREAK, OVER)

    def is_finished(self, seat: int) -> bool:
        """With dice, a hat can be stolen until the game is over."""
        is_whole = len(self.game.figures[seat]) == self.anatomy.parts
        return is_whole and (self.anatomy is CARDS or self.game.over)

    def picture(self, seat: int, part: int, value: int) -> int:
        """Return the picture of a part. `value` is its pips, or its size."""
        if self.anatomy is DICE:
            return DICE.picture(part, value)
        game: CardGame = self.game  # type: ignore[assignment]
        # Fewer sizes are drawn further apart, and evenly, so that heights still rank as scores do.
        step = (CARDS.sizes - 1) // (game.sizes - 1)
        drawn_size = CARDS.sizes - (game.sizes - value) * step
        return CARDS.picture(part, drawn_size, self._costume(seat, part, value))

    def pictures(self, seat: int) -> list[int]:
        """Return the pictures of a seat's clown, from the shoes up."""
        figure = self.game.figures[seat]
        return [self.picture(seat, part, value) for part, value in enumerate(figure)]

    def pack(self) -> bytes:
        head = (self.wardrobe,) + self.die.state + (len(self.kinds),)
        kinds = bytes([KINDS.index(kind) for kind in self.kinds])
        return struct.pack(HEAD, *head) + kinds + engine.pack(self.game)

    def _costume(self, seat: int, part: int, size: int) -> int:
        """Stir the card into the wardrobe. Saves rely on the result, so the numbers must stay."""
        mixed = self.wardrobe
        for ingredient in (self.game.round, seat, part * CARDS.sizes + size - 1, 0):
            mixed = (mixed + 977 * ingredient) & 0x3FFF
            mixed = (mixed * 25173 + (mixed >> 7) + 13849) >> 3
        return mixed % CARDS.costumes
