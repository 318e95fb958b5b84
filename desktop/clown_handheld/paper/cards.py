"""The cards of both games, in millimetres. A card's origin is the middle of its bottom edge."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar

from ..art import clowns
from ..art import colours as hue
from . import signs
from .pen import GREY, Pen, Picture, dots


@dataclass(frozen=True)
class DiceCard:
    """Its picture runs from the bottom edge to the top, so that cards laid edge to edge join."""

    part: int
    pips: int

    width: ClassVar[float] = 90
    _COLUMN = 65
    _STEP = 3  # for each pip
    _BASES = (10, 13, 9, 11, 15, 8, 28, 12)  # shoes to hat; the tallest clown just fills a page

    @property
    def height(self) -> float:
        return self._BASES[self.part] + self._STEP * self.pips

    @property
    def rise(self) -> float:
        """What it adds to a clown."""
        return self.height

    @property
    def picture(self) -> Picture:
        measures = dots(self._COLUMN), dots(self.rise), clowns.WIDE_SPAN
        return Picture(clowns.dice_part, (self.part, self.pips, *measures))

    def draw(self, pen: Pen) -> None:
        pen.frame(-self.width / 2, 0, self.width, self.height)
        pen.picture(self.picture, 0, 0)
        beside, middle = (self.width + self._COLUMN) / 4, self.height / 2
        pen.die(self.pips, -beside, middle, 8.4)
        pen.label("round", beside, middle + 1.2, 6, GREY)
        pen.label(str(self.part + 1), beside, middle - 3, 12, GREY)


@dataclass(frozen=True)
class SizeCard:
    """All are equally large, to be shuffled. The next card covers this one down to its picture."""

    part: int
    size: int
    sizes: int  # how many its deck has

    width: ClassVar[float] = 42
    height: ClassVar[float] = 31
    _WIDEST = 34
    _TALLEST = (17, 23, 21, 20, 22, 20)  # shoes to hat
    _SPREAD = 12  # the fewer sizes share it, the more they differ

    @property
    def rise(self) -> float:
        """What it adds to a clown."""
        return self._TALLEST[self.part] - (self.sizes - self.size) * self._SPREAD / self.sizes

    @property
    def picture(self) -> Picture:
        full = dots(self._WIDEST)
        column = dots(self._WIDEST * full / clowns.size_width(self.sizes, full))
        measures = column, dots(self.rise), clowns.WIDE_SPAN
        return Picture(clowns.size_part, (self.part, self.size, self.size - 1, *measures))

    def draw(self, pen: Pen) -> None:
        edge = self.width / 2
        pen.frame(-edge, 0, self.width, self.height)
        pen.line((-edge, self.rise), (edge, self.rise), GREY, dashed=True)
        pen.picture(self.picture, 0, 0)
        star = signs.star(hue.SIZE_COLOURS[self.size - 1])
        for index in range(self.size):
            pen.picture(star, (index - (self.size - 1) / 2) * 5.6, self.height - 6.6, 0.62)
        pen.label(str(self.size), 2.4 - edge, self.rise - 3.6, 9)


Card = DiceCard | SizeCard


def draw_figure(pen: Pen, cards: Iterable[Card]) -> float:
    """Only the cards' pictures, standing on the origin. Returns their height."""
    height = 0.0
    for card in cards:
        pen.picture(card.picture, 0, height)
        height += card.rise
    return height
