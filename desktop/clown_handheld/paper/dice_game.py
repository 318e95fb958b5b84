"""The dice game on paper: its rules, and its 48 cards."""

from ..art.cards import PIPS
from . import signs
from .cards import DiceCard
from .guide import Step, draw_guide, lay, stand
from .pen import Pen
from .sheets import draw_sheets

_PARTS = 8
_SHOES, _CHEST, _FACE = 0, 4, 6


def draw_dice_game(pen: Pen) -> None:
    needs = "For 2 to 6 players, with one die and 48 cards.<br/>Who builds the tallest clown?"
    draw_guide(pen, "The dice game", needs, _STEPS)
    clowns = [_figure(*[pips] * _PARTS) for pips in PIPS]
    draw_sheets(pen, "Dice game", clowns, across=2, gap=9)


def _figure(*pips: int) -> list[DiceCard]:
    return [DiceCard(part, count) for part, count in enumerate(pips)]


def _laying_out(pen: Pen) -> None:
    for pips in PIPS:
        column, row = divmod(pips - 1, 3)
        lay(pen, DiceCard(_SHOES, pips), 35 * column - 17.5, 12 - 12 * row, 0.37)


def _rolling(pen: Pen) -> None:
    with pen.at(-27, 0, degrees=14):
        pen.die(3, 0, 0, 13)
    pen.picture(signs.ARROW, -14, -4)
    lay(pen, DiceCard(_FACE, 3), 13, 0, 0.47, -4)


def _stealing(pen: Pen) -> None:
    stand(pen, _figure(2, 6, 1, 3), -26, -17, 0.27)
    stand(pen, _figure(5, 1, 2, 4), 26, -17, 0.27)
    lay(pen, DiceCard(_CHEST, 6), 0, 11, 0.37, -5)
    pen.picture(signs.ARROW, 0, -4.5)
    with pen.at(0, -12, degrees=-12):
        pen.die(6, 0, 0, 9)


def _ending_a_round(pen: Pen) -> None:
    for x, figure in ((-24, (2, 6, 1, 3, 4)), (0, (6, 3, 4, 2, 1)), (24, (5, 1, 2, 4, 6))):
        stand(pen, _figure(*figure), x, -17, 0.3)


def _measuring(pen: Pen) -> None:
    figures = (2, 6, 1, 3, 4, 1, 2, 3), (5, 1, 2, 4, 6, 3, 5, 6), (6, 3, 4, 2, 1, 5, 3, 1)
    for x, figure in zip((-27, -4, 20), figures, strict=True):
        top = stand(pen, _figure(*figure), x, -19.5, 0.19)
        pen.label(str(sum(figure)), x + 10.5, -19, 11)
        if figure == max(figures, key=sum):
            pen.picture(signs.CROWN, x + 11, top - 7, 0.45)


_STEPS = (
    Step(
        "Lay out six cards",
        _laying_out,
        (
            ("printed", "Play eight rounds, one for each part, from shoes to hat."),
            ("ours", "Between them come trousers, hips, belly, chest, collar and face. "
                     "Lay the round's six cards face up."),
            ("ours", "Draw lots for who rolls first. Each new round starts one seat further on."),
        ),
    ),
    Step(
        "Roll",
        _rolling,
        (
            ("printed", "Take turns to roll. If the card with your pips is still free, take it and "
                        "add it to your clown."),
            ("ours", "Once you hold a card of this round, the die passes you by."),
        ),
    ),
    Step(
        "Steal, if you like",
        _stealing,
        (
            ("printed", "Has somebody else got that card in this round? Then you <b>may</b> take "
                        "it from them."),
            ("ours", "If you lost your card, or left one, you roll again when your turn comes."),
            ("ours", "To keep the peace, you can agree to steal always, or never."),
        ),
    ),
    Step(
        "Everybody gets one",
        _ending_a_round,
        (
            ("printed", "The round is over when every player holds a card."),
            ("printed", "With six players, the last of you gets the sixth card without rolling."),
        ),
    ),
    Step(
        "Measure",
        _measuring,
        (
            ("printed", "When the hats are on, the largest clown wins."),
            ("ours", "Lay the clowns side by side, or add up their pips: it comes to the same. "
                     "Equally tall clowns share the win."),
        ),
    ),
)  # fmt: skip
