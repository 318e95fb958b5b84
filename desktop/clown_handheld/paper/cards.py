"""The cards of the games, in millimetres. A card's origin is the middle of its bottom edge."""

from collections import Counter
from dataclasses import dataclass
from itertools import zip_longest
from typing import ClassVar

from ..art import clowns
from ..art import colours as hue
from ..engine import CardGame
from ..engine.cards import PARTS, part_of, size_of
from ..engine.dice import PIPS
from . import signs
from .pen import GREY, Pen, Picture, dots

DICE_PARTS = ("shoes", "trousers", "hips", "belly", "chest", "collar", "face", "hat")
_PILE_COLOURS = (hue.RED, hue.ORANGE, hue.YELLOW, hue.GREEN, hue.CYAN, hue.PURPLE)


@dataclass(frozen=True)
class DiceCard:
    """Its picture runs from the bottom edge to the top, so that cards laid edge to edge join."""

    part: int
    pips: int

    width: ClassVar[float] = 90
    HEIGHT_OF_A_PIP = 3
    # These are the heights without pips, from shoes to hat. The tallest clown just fills a page.
    BASE_HEIGHTS = (10, 13, 9, 11, 15, 8, 28, 12)
    _PICTURE_WIDTH = 65
    _DIE_SIDE = 8.4

    @property
    def height(self) -> float:
        return self.BASE_HEIGHTS[self.part] + self.HEIGHT_OF_A_PIP * self.pips

    @property
    def rise(self) -> float:
        """The height that the card adds to a clown."""
        return self.height

    @property
    def picture(self) -> Picture:
        measures = dots(self._PICTURE_WIDTH), dots(self.rise), clowns.WIDE_SPAN
        return Picture(clowns.dice_part, (self.part, self.pips, *measures))

    def draw(self, pen: Pen) -> None:
        """Draw the front, with its round on the left and its pips on the right."""
        pen.frame(-self.width / 2, 0, self.width, self.height)
        pen.picture(self.picture, 0, 0)
        beside, middle = (self.width + self._PICTURE_WIDTH) / 4, self.height / 2
        pen.label("round", -beside, middle + 1.2, points=6, colour=GREY)
        pen.label(str(self.part + 1), -beside, middle - 3, points=12, colour=GREY)
        pen.die(self.pips, beside, middle, self._DIE_SIDE)

    def draw_back(self, pen: Pen) -> None:
        """Draw the back, which helps to sort the cards into rounds."""
        text = f"{self.part + 1}  {DICE_PARTS[self.part]}"
        pen.label(text, 0, self.height / 2 - 1.5, points=12, colour=GREY)


@dataclass(frozen=True)
class SizeCard:
    """All are equally large, to be shuffled. The next card covers this one down to its picture."""

    part: int
    size: int
    sizes: int = 3  # Its deck has so many.

    width: ClassVar[float] = 42
    height: ClassVar[float] = 31
    _WIDEST_PICTURE = 34
    _TALLEST_PICTURES = (17, 23, 21, 20, 22, 20)  # These run from shoes to hat.
    _HEIGHT_TO_SHARE = 12  # The fewer sizes share it, the more they differ.
    _STAR_SPACING = 5.6
    _BACK_MARGIN = 3  # A printer may shift the back by so much.

    @property
    def rise(self) -> float:
        """The height that the card adds to a clown."""
        step = self._HEIGHT_TO_SHARE / self.sizes
        return self._TALLEST_PICTURES[self.part] - (self.sizes - self.size) * step

    @property
    def picture(self) -> Picture:
        # The artwork has five sizes, so widen its column until this deck's largest fills the card.
        widest = dots(self._WIDEST_PICTURE)
        column = dots(self._WIDEST_PICTURE * widest / clowns.size_width(self.sizes, widest))
        costume = self.size - 1
        measures = column, dots(self.rise), clowns.WIDE_SPAN
        return Picture(clowns.size_part, (self.part, self.size, costume, *measures))

    def draw(self, pen: Pen) -> None:
        """Draw the front, with its size in stars and as a number."""
        edge = self.width / 2
        pen.frame(-edge, 0, self.width, self.height)
        pen.line((-edge, self.rise), (edge, self.rise), GREY, dashed=True)
        pen.picture(self.picture, 0, 0)
        star = signs.star(hue.SIZE_COLOURS[self.size - 1])
        for index in range(self.size):
            x = (index - (self.size - 1) / 2) * self._STAR_SPACING
            pen.picture(star, x, self.height - 6.6, scale=0.62)
        pen.label(str(self.size), 2.4 - edge, self.rise - 3.6, points=9)

    def draw_back(self, pen: Pen) -> None:
        """Draw the back, which shows the part and hides the size."""
        margin = self._BACK_MARGIN
        width, height = self.width - 2 * margin, self.height - 2 * margin
        pen.panel(-width / 2, margin, width, height, _PILE_COLOURS[self.part])
        example, scale = SizeCard(self.part, size=3), 0.72
        name_height = 3.5
        bottom = (self.height + name_height - scale * example.rise) / 2
        pen.picture(example.picture, 0, bottom, scale, lines_only=True)
        pen.label(PARTS[self.part], 0, margin + 1.7, points=9)


Card = DiceCard | SizeCard


def dice_figure(*pips: int) -> list[DiceCard]:
    """Return the cards of a clown with these pips, from the shoes up."""
    return [DiceCard(part, count) for part, count in enumerate(pips)]


def size_figure(*sizes: int) -> list[SizeCard]:
    """Return the cards of a clown with these sizes, from the shoes up."""
    return [SizeCard(part, size) for part, size in enumerate(sizes)]


def dice_columns() -> list[list[DiceCard]]:
    """Return the dice game's cards as six whole clowns."""
    return [dice_figure(*[pips] * len(DICE_PARTS)) for pips in PIPS]


def card_columns(game: CardGame) -> list[list[SizeCard]]:
    """Return the game's deck in columns that have one card of each part, while those last."""
    piles: list[list[SizeCard]] = [[] for _ in PARTS]
    for card in Counter(dict(enumerate(game.deck()))).elements():
        piles[part_of(card)].append(SizeCard(part_of(card), size_of(card), game.sizes))
    return [[card for card in column if card] for column in zip_longest(*piles)]
