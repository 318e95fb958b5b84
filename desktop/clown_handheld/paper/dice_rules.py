"""The page with the dice game's rules. The numbers in a scene are places in millimetres."""

from ..engine.dice import PIPS
from . import signs
from .cards import DICE_PARTS, DiceCard, dice_figure
from .guide import Step, draw_steps, guide_page, lay, roll, stand
from .pen import Pen

_SHOES, _CHEST, _FACE = map(DICE_PARTS.index, ("shoes", "chest", "face"))


def draw_dice_rules(pen: Pen) -> None:
    needs = "For 2 to 6 players, with one die and 48 cards.<br/>Who builds the tallest clown?"
    with guide_page(pen, "The dice game", needs):
        draw_steps(pen, _STEPS)


def draw_six_shoes(pen: Pen) -> None:
    for pips in PIPS:
        column, row = divmod(pips - 1, 3)
        lay(pen, DiceCard(_SHOES, pips), 35 * column - 17.5, 12 - 12 * row, scale=0.37)


def draw_a_roll(pen: Pen) -> None:
    roll(pen, 3, -27, 0, side=13, degrees=14)
    pen.picture(signs.ARROW, -14, -4)
    lay(pen, DiceCard(_FACE, 3), 13, 0, scale=0.47, degrees=-4)


def _draw_a_steal(pen: Pen) -> None:
    stand(pen, dice_figure(2, 6, 1, 3), -26, -17, scale=0.27)
    stand(pen, dice_figure(5, 1, 2, 4), 26, -17, scale=0.27)
    lay(pen, DiceCard(_CHEST, 6), 0, 11, scale=0.37, degrees=-5)
    pen.picture(signs.ARROW, 0, -4.5)
    roll(pen, 6, 0, -12, side=9, degrees=-12)


def _draw_the_end_of_a_round(pen: Pen) -> None:
    for x, figure in ((-24, (2, 6, 1, 3, 4)), (0, (6, 3, 4, 2, 1)), (24, (5, 1, 2, 4, 6))):
        stand(pen, dice_figure(*figure), x, -17, scale=0.3)


def _draw_the_measuring(pen: Pen) -> None:
    figures = (2, 6, 1, 3, 4, 1, 2, 3), (5, 1, 2, 4, 6, 3, 5, 6), (6, 3, 4, 2, 1, 5, 3, 1)
    for x, figure in zip((-27, -4, 20), figures, strict=True):
        top = stand(pen, dice_figure(*figure), x, -19.5, scale=0.19)
        pen.label(str(sum(figure)), x + 10.5, -19, points=11)
        if figure == max(figures, key=sum):
            pen.picture(signs.CROWN, x + 11, top - 7, scale=0.45)


_STEPS = (
    Step(
        "Lay out six cards",
        draw_six_shoes,
        [
            "Play eight rounds, one for each part: shoes, trousers, hips, belly, chest, collar,"
            " face and hat. Lay the round's six cards face up.",
            "Draw lots for who rolls first. Each new round starts one seat further on.",
        ],
    ),
    Step(
        "Roll",
        draw_a_roll,
        [
            "Take turns to roll. If the card with your pips is still free, take it and add it to"
            " your clown.",
            "Once you hold a card of this round, the die passes you by.",
        ],
    ),
    Step(
        "Steal, if you like",
        _draw_a_steal,
        [
            "Has somebody else got that card in this round? Then you <b>may</b> take it from them.",
            "If you lost your card, or left one, you roll again when your turn comes.",
            "To keep the peace, you can agree to steal always, or never.",
        ],
    ),
    Step(
        "Everybody gets one",
        _draw_the_end_of_a_round,
        [
            "The round is over when every player holds a card.",
            "With six players, the last of you gets the sixth card without rolling.",
        ],
    ),
    Step(
        "Measure",
        _draw_the_measuring,
        [
            "When the hats are on, the tallest clown wins. Equally tall clowns share the win.",
            "Lay the clowns side by side, or add up their pips: it comes to the same.",
        ],
    ),
)
