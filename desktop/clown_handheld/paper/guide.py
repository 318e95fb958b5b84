"""A page of rules: steps down the page, each with its picture."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from ..art import colours as hue
from . import signs
from .cards import Card, draw_figure
from .pen import Pen

_WIDTH, _HEIGHT = 186, 256  # within the margins of both A4 and Letter
_HEADER, _FOOTER = 32, 10
_SCENE, _TAG = 72, 12  # the widths of a step's picture, and of "printed" or "ours"
_TAG_COLOURS = {"printed": hue.WINE, "ours": hue.NAVY}
_LEGEND = (
    "<b>printed</b>: what the table game's own rules say, in our words. "
    "<b>ours</b>: what they leave open, and we decided.<br/>"
    "Clown is unofficial. Its pictures and its cards are its own."
)


class Step(NamedTuple):
    title: str
    scene: Callable[[Pen], None]  # draws round the origin, within 70 by 40 mm
    rules: Sequence[tuple[Literal["printed", "ours"], str]]


def draw_guide(pen: Pen, title: str, needs: str, steps: Sequence[Step]) -> None:
    pen.start_page()
    with pen.at((pen.width - _WIDTH) / 2, (pen.height - _HEIGHT) / 2):
        pen.picture(signs.LOGO, 46, _HEIGHT - 26, 0.78)
        pen.paragraph(f"<b>{title}</b>", 102, _HEIGHT - 4, _WIDTH - 102, 26)
        pen.paragraph(needs, 102, _HEIGHT - 17, _WIDTH - 102, 10.5)
        row = (_HEIGHT - _HEADER - _FOOTER) / len(steps)
        for index, step in enumerate(steps):
            _draw_step(pen, index + 1, step, _HEIGHT - _HEADER - index * row, row)
        pen.line((0, _FOOTER), (_WIDTH, _FOOTER), hue.SILVER)
        pen.paragraph(_LEGEND, 0, _FOOTER - 2, _WIDTH, 8)
    pen.end_page()


def _draw_step(pen: Pen, number: int, step: Step, top: float, height: float) -> None:
    pen.line((0, top), (_WIDTH, top), hue.SILVER)
    with pen.at(_SCENE / 2, top - height / 2):
        step.scene(pen)
    left = _SCENE + 4
    top = pen.paragraph(f"<b>{number}. {step.title}</b>", left, top - 2, _WIDTH - left, 13)
    for source, rule in step.rules:
        top -= 1
        pen.paragraph(f"<b>{source}</b>", left, top - 0.9, _TAG, 7.5, _TAG_COLOURS[source])
        top = pen.paragraph(rule, left + _TAG, top, _WIDTH - left - _TAG, 10)


def lay(pen: Pen, card: Card, x: float, y: float, scale: float, degrees: float = 0) -> None:
    """A card, by its centre."""
    with pen.at(x, y, scale, degrees), pen.at(0, -card.height / 2):
        pen.cover(-card.width / 2, 0, card.width, card.height)
        card.draw(pen)


def stand(pen: Pen, cards: Sequence[Card], x: float, y: float, scale: float) -> float:
    """A clown, by its feet. Returns where its top lies."""
    with pen.at(x, y, scale):
        return y + scale * draw_figure(pen, cards)
