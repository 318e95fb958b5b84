"""The page with the six-pile game's rules. The numbers in a scene are places in millimetres."""

from ..engine import SixPileGame
from ..engine.cards import PARTS
from . import signs
from .cards import SizeCard, size_figure
from .guide import Step, draw_steps, guide_page, lay, pile
from .one_pile_rules import draw_measured_clowns, draw_overlapping_cards, draw_tries
from .pen import Pen

_SHOES, _LEGS = map(PARTS.index, ("shoes", "legs"))


def draw_six_pile_rules(pen: Pen, game: SixPileGame) -> None:
    needs = f"For 1 to 6 players, with {sum(game.deck())} cards.<br/>Every clown gets finished."
    with guide_page(pen, "Six piles", needs):
        draw_steps(pen, _STEPS)


def _draw_the_piles(pen: Pen) -> None:
    for part in range(len(PARTS)):
        row, column = divmod(part, 3)
        pile(pen, SizeCard(part, 1), 23.5 * (column - 1), 9.5 - 19 * row, scale=0.5)


def _draw_a_turn(pen: Pen) -> None:
    pile(pen, SizeCard(_SHOES, 3), -21, 0, scale=0.66)
    pen.picture(signs.ARROW, 0, -4)
    lay(pen, SizeCard(_SHOES, 3), 20, 0, scale=0.66, degrees=-5)


def _draw_what_fits(pen: Pen) -> None:
    draw_tries(pen, (3, SizeCard(_LEGS, 2)), (2, SizeCard(_LEGS, 2)), (2, SizeCard(_LEGS, 3)))


def _draw_the_placing(pen: Pen) -> None:
    draw_overlapping_cards(pen, size_figure(3, 3, 2), -22)
    arms = PARTS.index("arms")
    lay(pen, SizeCard(arms, 3), 14, -7, scale=0.6, degrees=-10)
    pile(pen, SizeCard(arms, 1), 20, 7, scale=0.6)


def _draw_the_measuring(pen: Pen) -> None:
    figures = (2, 2, 1, 1, 1, 1), (3, 3, 2, 2, 2, 1), (3, 2, 2, 1, 1, 1)
    draw_measured_clowns(pen, figures, winner=1)


_STEPS = (
    Step(
        "Make six piles",
        _draw_the_piles,
        [
            "Sort the cards by part: shoes, legs, body, arms, head and hat.",
            "Shuffle each pile, and lay it face down. Draw lots for who starts.",
        ],
    ),
    Step(
        "Turn a card",
        _draw_a_turn,
        [
            "Take turns. Turn the top card of the pile that you need next.",
            "Everybody begins with the shoes, and builds upwards.",
        ],
    ),
    Step(
        "Does it fit?",
        _draw_what_fits,
        [
            "A card fits if it is no larger than the part below it. Any shoes will do.",
            "The stars show its size. Let each child judge for herself.",
        ],
    ),
    Step(
        "Place it, or put it back",
        _draw_the_placing,
        [
            "If it fits, lay it over the card below, down to the dotted line.",
            "If it is too large, it goes under its pile. Try again on your next turn.",
        ],
    ),
    Step(
        "Measure",
        _draw_the_measuring,
        [
            "Play until every clown has its hat.",
            "The tallest clown wins: lay them side by side, or add up their sizes. Equals share"
            " the win.",
        ],
    ),
)
