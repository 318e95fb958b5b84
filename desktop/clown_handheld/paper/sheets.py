"""Pages of cards to cut out. Each column is a whole clown."""

from collections.abc import Sequence
from itertools import accumulate

from .cards import Card
from .pen import GREY, Pen

Column = Sequence[Card]  # from the bottom up
_MARK_FROM, _MARK_TO = 1, 3.5  # a cut mark's distance from the cards


def draw_sheets(
    pen: Pen, title: str, columns: Sequence[Column], across: int, gap: float, sideways: bool = False
) -> None:
    """Columns with no gap between them must have their cuts at the same heights."""
    pages = [columns[first : first + across] for first in range(0, len(columns), across)]
    width = across * (columns[0][0].width + gap) - gap
    height = max(_cuts(column)[-1] for column in columns)
    for number, page in enumerate(pages, 1):
        pen.start_page(sideways)
        with pen.at((pen.width - width) / 2, (pen.height - height) / 2):
            _draw_sheet(pen, page, gap)
            caption = f"{title}, sheet {number} of {len(pages)}"
            pen.label(caption, page[0][0].width / 2, -_MARK_TO, 6.5, GREY)
        pen.end_page()


def _cuts(column: Column) -> list[float]:
    return list(accumulate((card.height for card in column), initial=0.0))


def _draw_sheet(pen: Pen, columns: Sequence[Column], gap: float) -> None:
    for index, column in enumerate(columns):
        width, cuts = column[0].width, _cuts(column)
        left = index * (width + gap)
        for card, bottom in zip(column, cuts, strict=False):
            with pen.at(left + width / 2, bottom):
                card.draw(pen)
        for x in (left, left + width):
            _mark(pen, x, 0, 0, -1)
            _mark(pen, x, cuts[-1], 0, 1)
        for y in cuts:
            if gap or index == 0:
                _mark(pen, left, y, -1, 0)
            if gap or index == len(columns) - 1:
                _mark(pen, left + width, y, 1, 0)


def _mark(pen: Pen, x: float, y: float, right: int, up: int) -> None:
    start, end = ((x + right * away, y + up * away) for away in (_MARK_FROM, _MARK_TO))
    pen.line(start, end)
