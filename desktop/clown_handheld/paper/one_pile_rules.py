"""The page with the card game's rules. The numbers in a scene are places in millimetres."""

from collections.abc import Sequence

from ..engine import CardGame, SixPileGame
from ..engine.cards import PARTS
from . import signs
from .cards import SizeCard, size_figure
from .guide import Step, draw_steps, guide_page, lay, pile, stand
from .pen import GREY, Pen

_SHOES, _LEGS, _BODY, _ARMS, _HEAD, _HAT = range(len(PARTS))


def draw_one_pile_rules(pen: Pen, game: CardGame) -> None:
    """Draw the page. The six piles' deck is small, so with it the discards are shuffled back."""
    if isinstance(game, SixPileGame):
        needs = "For 1 to 6 players, with the same cards.<br/>It takes longer, and you may choose."
        discards = "When the pile is empty, shuffle the discards into a new one."
        end = "Play until all clowns are finished, or for as long as you agreed."
    else:
        players = "1 player" if game.players == 1 else f"{game.players} players"
        needs = (
            f"For {players}, with {sum(game.deck())} cards:<br/>six parts in {game.sizes} sizes."
        )
        discards = "Discards never come back."
        end = "Stop when all clowns are finished or the pile is empty."
    with guide_page(pen, "One pile", needs):
        draw_steps(pen, _steps(discards, end))


def draw_tries(pen: Pen, *tries: tuple[int, SizeCard]) -> None:
    """Draw three cards, each over shoes of the given size, and tick those that fit."""
    for x, (shoes, card) in zip((-24, 0, 24), tries, strict=True):
        lay(pen, SizeCard(_SHOES, shoes), x, -11, scale=0.5)
        lay(pen, card, x, 6, scale=0.5)
        fits = card.part == _LEGS and card.size <= shoes
        pen.picture(signs.TICK if fits else signs.CROSS, x + 9, 11.5, scale=0.8)


def draw_overlapping_cards(pen: Pen, cards: Sequence[SizeCard], x: float) -> None:
    y, scale = -10.5, 0.52
    for card in cards:
        lay(pen, card, x, y, scale)
        y += scale * card.rise


def draw_measured_clowns(pen: Pen, figures: Sequence[Sequence[int]], winner: int) -> None:
    """Draw three clowns with their heights, and a crown beside the one at index `winner`."""
    for index, (x, figure) in enumerate(zip((-27, -4, 20), figures, strict=True)):
        top = stand(pen, size_figure(*figure), x, -19, scale=0.35)
        pen.label(str(sum(figure)), x + 10, -18.5, points=11)
        if index == winner:
            pen.picture(signs.CROWN, x + 10, top - 7, scale=0.45)


def _draw_a_draw(pen: Pen) -> None:
    pile(pen, SizeCard(_SHOES, 3), -21, 0, scale=0.66)
    pen.picture(signs.ARROW, -1, -4)
    lay(pen, SizeCard(_SHOES, 3), 19, 0, scale=0.66, degrees=-5)


def _draw_what_fits(pen: Pen) -> None:
    draw_tries(pen, (3, SizeCard(_LEGS, 2)), (2, SizeCard(_LEGS, 3)), (2, SizeCard(_HAT, 2)))


def _draw_the_choice(pen: Pen) -> None:
    draw_overlapping_cards(pen, size_figure(3, 3, 2), -22)
    pen.label("?", -2.5, -3, points=28, colour=GREY)
    lay(pen, SizeCard(_ARMS, 1), 19, 0, scale=0.65, degrees=-6)


def _draw_the_measuring(pen: Pen) -> None:
    draw_measured_clowns(pen, ((2, 2, 1, 1, 1, 1), (3, 3, 2, 2, 2, 1), (3, 3, 3, 3, 3)), winner=1)


def _draw_a_race(pen: Pen) -> None:
    lay(pen, SizeCard(_HEAD, 2), -20, 0, scale=0.66, degrees=8)
    lay(pen, SizeCard(_HEAD, 3), 20, 0, scale=0.66, degrees=-8)
    pen.picture(signs.BOLT, 0, -10)


def _steps(discards: str, end: str) -> list[Step]:
    return [
        Step(
            "Draw",
            _draw_a_draw,
            [
                "Shuffle all the cards into one pile, face down. Cards of thin paper mix best in a"
                " bag.",
                "Draw lots for who starts, and take turns to draw one card.",
            ],
        ),
        Step(
            "Does it fit?",
            _draw_what_fits,
            [
                "Build upwards: shoes, legs, body, arms, head, hat.",
                "A card fits if it is the part that you need next, and no larger than the part"
                " below it. Any shoes will do. The stars show its size.",
            ],
        ),
        Step(
            "Place it, or wait",
            _draw_the_choice,
            [
                "You <b>may</b> place a card that fits, or discard it and hope for a larger one."
                f" Discard every other card. {discards}",
                "Lay a card over the one below, down to the dotted line. If your clown is"
                " finished, you draw no more.",
            ],
        ),
        Step(
            "Measure",
            _draw_the_measuring,
            [
                end,
                "The tallest <b>finished</b> clown wins. Its height is its sizes added up. If no"
                " clown is finished, the tallest wins. Equals share the win.",
            ],
        ),
        Step(
            "Play longer, or faster",
            _draw_a_race,
            [
                "Over several rounds every clown scores its height, finished or not, and the"
                " highest total wins. Each round uses all the cards, and starts one seat further"
                " on.",
                "For the speed game, everybody draws one card at the same time, and waits until"
                " all have decided.",
            ],
        ),
    ]
