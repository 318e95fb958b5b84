"""A page of rules: steps down the page, each with its picture."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from ..art import colours as hue
from . import signs
from .cards import Card
from .pen import GREY, Pen

WIDTH, _HEIGHT = 186, 256  # This lies within the margins of both A4 and Letter.
FOOTER, _HEADER = 7, 32
_HEADING_LEFT = 102
_SCENE_WIDTH = 72
_NOTICE = "Clown is unofficial. Its pictures and its cards are its own."


class Step(NamedTuple):
    title: str
    scene: Callable[[Pen], None]  # It draws round the origin, within 70 by 40 mm.
    rules: Sequence[str]


@contextmanager
def guide_page(pen: Pen, title: str, needs: str) -> Iterator[None]:
    """Open a page with a heading and a footer. The origin is at the footer's bottom left."""
    with pen.page(), pen.at(-WIDTH / 2, -_HEIGHT / 2):
        pen.picture(signs.LOGO, 46, _HEIGHT - 26, scale=0.78)
        room = WIDTH - _HEADING_LEFT
        pen.paragraph(f"<b>{title}</b>", _HEADING_LEFT, _HEIGHT - 4, room, points=26)
        pen.paragraph(needs, _HEADING_LEFT, _HEIGHT - 17, room, points=10.5)
        yield
        pen.line((0, FOOTER), (WIDTH, FOOTER), hue.SILVER)
        pen.paragraph(_NOTICE, 0, FOOTER - 2, WIDTH, points=8, colour=GREY)


def draw_steps(pen: Pen, steps: Sequence[Step], width: float = WIDTH) -> None:
    """Share the room between the heading and the footer among the steps."""
    height = (_HEIGHT - _HEADER - FOOTER) / len(steps)
    left = _SCENE_WIDTH + 4
    for index, step in enumerate(steps):
        top = _HEIGHT - _HEADER - index * height
        pen.line((0, top), (width, top), hue.SILVER)
        with pen.at(_SCENE_WIDTH / 2, top - height / 2):
            step.scene(pen)
        title = f"<b>{index + 1}. {step.title}</b>"
        top = pen.paragraph(title, left, top - 3, width - left, points=14)
        for rule in step.rules:
            top = pen.paragraph(rule, left, top - 1.5, width - left, points=11)


def lay(pen: Pen, card: Card, x: float, y: float, scale: float, degrees: float = 0) -> None:
    """Draw a card with its centre at the place."""
    with pen.at(x, y, scale, degrees), pen.at(0, -card.height / 2):
        pen.cover(-card.width / 2, 0, card.width, card.height)
        card.draw(pen)


def pile(pen: Pen, top: Card, x: float, y: float, scale: float) -> None:
    """Draw a face-down pile with the centre of its top card at the place."""
    with pen.at(x, y, scale), pen.at(0, -top.height / 2):
        for shift in (2.4, 1.2, 0):
            edges = shift - top.width / 2, -shift, top.width, top.height
            pen.cover(*edges)
            pen.frame(*edges)
        top.draw_back(pen)


def stand(pen: Pen, cards: Sequence[Card], x: float, y: float, scale: float) -> float:
    """Draw the cards' pictures as a clown with its feet at the place, and return its top."""
    for card in cards:
        pen.picture(card.picture, x, y, scale)
        y += scale * card.rise
    return y


def roll(pen: Pen, pips: int, x: float, y: float, side: float, degrees: float) -> None:
    """Draw a tilted die with its centre at the place."""
    with pen.at(x, y, degrees=degrees):
        pen.die(pips, 0, 0, side)
