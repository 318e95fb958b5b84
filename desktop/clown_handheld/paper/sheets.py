"""Pages of cards to cut out, and the pages of their backs."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from .cards import Card
from .pen import GREY, Pen

Column = Sequence[Card]  # Its cards run from the bottom up.
_MARK_FROM, _MARK_TO = 1, 3.5  # A cut mark runs between these distances from the cards.
_CAPTION_POINTS = 6.5
_QUARTER_TURN = 90


class Layout(NamedTuple):
    """Columns with no gap between them must have their cuts at the same heights."""

    title: str
    across: int  # A sheet has so many columns.
    gap: float
    sideways: bool


def draw_sheets(pen: Pen, layout: Layout, columns: Sequence[Column]) -> None:
    """Draw the columns on as many sheets as they need.

    Every page is upright, even where its cards lie sideways, so that a printer which turns the
    paper on its long edge puts each back behind its card.
    """
    across = layout.across
    sheets = [columns[first : first + across] for first in range(0, len(columns), across)]
    width = across * (columns[0][0].width + layout.gap) - layout.gap
    height = max(_cuts(column)[-1] for column in columns)
    turn = _QUARTER_TURN if layout.sideways else 0
    pen.start_fresh_sheet()
    for number, sheet in enumerate(sheets, 1):
        with pen.page(degrees=turn), pen.at(-width / 2, -height / 2):
            for card, x, y in _places(sheet, layout.gap):
                with pen.at(x, y):
                    card.draw(pen)
            _draw_cut_marks(pen, sheet, layout.gap)
            caption = f"{layout.title}, sheet {number} of {len(sheets)}"
            pen.label(caption, sheet[0][0].width / 2, -_MARK_TO, _CAPTION_POINTS, GREY)
        if pen.two_sided:
            # Seen from behind, the sheet is turned the other way, and left and right swap.
            with pen.page(degrees=-turn), pen.at(width / 2, -height / 2):
                for card, x, y in _places(sheet, layout.gap):
                    with pen.at(-x, y):
                        card.draw_back(pen)


def _cuts(column: Column) -> list[float]:
    """Return the heights of the column's bottom edge and of each card's top edge."""
    return list(accumulate((card.height for card in column), initial=0.0))


def _places(columns: Sequence[Column], gap: float) -> Iterator[tuple[Card, float, float]]:
    """Yield each card, with the middle of its bottom edge."""
    for index, column in enumerate(columns):
        for card, bottom in zip(column, _cuts(column), strict=False):
            yield card, index * (card.width + gap) + card.width / 2, bottom


def _draw_cut_marks(pen: Pen, columns: Sequence[Column], gap: float) -> None:
    for index, column in enumerate(columns):
        width, cuts = column[0].width, _cuts(column)
        left = index * (width + gap)
        for x in (left, left + width):
            _draw_mark(pen, x, 0, up=-1)
            _draw_mark(pen, x, cuts[-1], up=1)
        for y in cuts:
            if gap or index == 0:
                _draw_mark(pen, left, y, right=-1)
            if gap or index == len(columns) - 1:
                _draw_mark(pen, left + width, y, right=1)


def _draw_mark(pen: Pen, x: float, y: float, right: int = 0, up: int = 0) -> None:
    """Draw a short line that points away from the place, in the given direction."""
    start, end = ((x + right * away, y + up * away) for away in (_MARK_FROM, _MARK_TO))
    pen.line(start, end)
