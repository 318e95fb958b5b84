"""The card game on paper: its rules, and the deck that the handheld would deal from."""

from functools import partial

from ..engine import CardGame
from . import signs
from .cards import SizeCard
from .guide import Step, draw_guide, lay, stand
from .pen import GREY, Pen
from .sheets import draw_sheets

_PARTS = 6
_SHOES, _LEGS, _BODY, _ARMS, _HEAD, _HAT = range(_PARTS)


def draw_card_game(pen: Pen, game: CardGame) -> None:
    copies, sizes = max(game.deck()), game.sizes
    players = "1 player" if game.players == 1 else f"{game.players} players"
    needs = (
        f"For {players}, with {sum(game.deck())} cards: six parts<br/>"
        f"in {sizes} sizes, {copies} of each."
    )
    draw_guide(pen, "The card game", needs, _STEPS)
    clowns = [_figure(*[size] * _PARTS, sizes=sizes) for size in range(1, sizes + 1)]
    draw_sheets(pen, "Card game", clowns * copies, across=6, gap=0, sideways=True)


def _figure(*figure: int, sizes: int = 3) -> list[SizeCard]:
    return [SizeCard(part, size, sizes) for part, size in enumerate(figure)]


_card = partial(SizeCard, sizes=3)


def _drawing(pen: Pen) -> None:
    for degrees in (9, -6, 2):
        with pen.at(-21, 0, degrees=degrees):
            pen.cover(-13, -9.5, 26, 19)
            pen.frame(-13, -9.5, 26, 19)
    pen.label("?", -21, -3.5, 28, GREY)
    pen.picture(signs.ARROW, -2, -4)
    lay(pen, _card(_SHOES, 3), 19, 0, 0.7, -5)


def _fitting(pen: Pen) -> None:
    tries = (3, _LEGS, 2, signs.TICK), (1, _LEGS, 3, signs.CROSS), (2, _HAT, 2, signs.CROSS)
    for x, (below, part, size, sign) in zip((-24, 0, 24), tries, strict=True):
        lay(pen, _card(_SHOES, below), x, -11, 0.5)
        lay(pen, _card(part, size), x, 6, 0.5)
        pen.picture(sign, x + 9, 11.5, 0.8)


def _placing(pen: Pen) -> None:
    y = -10.5
    for card in _figure(3, 3, 2):
        lay(pen, card, -22, y, 0.52)
        y += 0.52 * card.rise
    pen.label("?", -2.5, -3, 28, GREY)
    lay(pen, _card(_ARMS, 1), 19, 0, 0.65, -6)


def _measuring(pen: Pen) -> None:
    winner = (3, 3, 2, 2, 2, 1)
    figures = (2, 2, 1, 1, 1, 1), winner, (3, 3, 3, 3, 3)
    for x, figure in zip((-27, -4, 20), figures, strict=True):
        top = stand(pen, _figure(*figure), x, -19, 0.35)
        pen.label(str(sum(figure)), x + 10, -18.5, 11)
        if figure == winner:
            pen.picture(signs.CROWN, x + 10, top - 7, 0.45)


def _racing(pen: Pen) -> None:
    lay(pen, _card(_HEAD, 2), -20, 0, 0.66, 8)
    lay(pen, _card(_HEAD, 3), 20, 0, 0.66, -8)
    pen.picture(signs.BOLT, 0, -10)


_STEPS = (
    Step(
        "Draw",
        _drawing,
        (
            ("printed", "Shuffle all the cards into one pile, face down. Take turns to draw one."),
            ("ours", "Draw lots for who starts. Cards of thin paper mix best in a bag."),
        ),
    ),
    Step(
        "Does it fit?",
        _fitting,
        (
            ("printed", "Build upwards: shoes, legs, body, arms, head, hat."),
            ("printed", "A card fits if it is the part that you need next, and no larger than the "
                        "part below it. Any shoes will do."),
            ("ours", "The stars show its size."),
        ),
    ),
    Step(
        "Place it, or wait",
        _placing,
        (
            ("printed", "You <b>may</b> place a card that fits, or discard it and hope for a "
                        "larger one. Discard every other card."),
            ("ours", "Lay it over the card below, down to the dotted line."),
            ("ours", "Discards never come back. If your clown is finished, you draw no more."),
        ),
    ),
    Step(
        "Measure",
        _measuring,
        (
            ("ours", "Stop when all clowns are finished or the pile is empty."),
            ("printed", "The tallest <b>finished</b> clown wins."),
            ("ours", "Its height is its sizes added up. If no clown is finished, the tallest "
                     "wins. Equals share the win."),
        ),
    ),
    Step(
        "Play longer, or faster",
        _racing,
        (
            ("printed", "Over several rounds every clown scores its height, finished or not, and "
                        "the highest total wins."),
            ("ours", "Each round uses all the cards, and starts one seat further on."),
            ("printed", "For the speed game, everybody draws at the same time."),
            ("ours", "Draw one card each, and wait until all have decided."),
        ),
    ),
)  # fmt: skip
