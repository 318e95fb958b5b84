"""The page with the rules of Together. The numbers in a scene are places in millimetres."""

from ..art import colours as hue
from ..engine.together import BELL
from . import signs
from .cards import DICE_PARTS, DiceCard, dice_figure
from .dice_rules import draw_a_roll, draw_six_shoes
from .guide import FOOTER, WIDTH, Step, draw_steps, guide_page, lay, roll, stand
from .pen import GREY, Pen

_ROPE_WIDTH = 24  # The bell and its measure take so much of the page.
_BELL_HEIGHT = sum(DiceCard.BASE_HEIGHTS) + BELL * DiceCard.HEIGHT_OF_A_PIP


def draw_together_rules(pen: Pen) -> None:
    needs = "For 1 to 6 players, with the dice game's cards.<br/>All build one clown. Nobody loses."
    with guide_page(pen, "Together", needs):
        draw_steps(pen, _STEPS, WIDTH - _ROPE_WIDTH)
        with pen.at(WIDTH - _ROPE_WIDTH / 2 + 2, FOOTER):
            _draw_the_measure(pen)


def _draw_the_measure(pen: Pen) -> None:
    """Draw the bell at its true height above the origin, to lay the finished clown beside."""
    pen.line((0, 0), (0, _BELL_HEIGHT), GREY, dashed=True)
    for y in (0, _BELL_HEIGHT):
        pen.line((-10, y), (10, y))
    pen.picture(signs.BELL, 0, _BELL_HEIGHT, scale=0.9)
    pen.label(str(BELL), 5, _BELL_HEIGHT - 5, points=11)
    pen.picture(DiceCard(DICE_PARTS.index("shoes"), 3).picture, 0, 0, scale=0.28)


def _draw_the_help(pen: Pen) -> None:
    roll(pen, 1, -24, 12, side=11, degrees=-10)
    pen.picture(signs.ARROW, -10, 8)
    roll(pen, 5, 5, 12, side=13, degrees=12)
    pen.picture(signs.TICK, 19, 8)
    lay(pen, DiceCard(DICE_PARTS.index("hat"), 5), 0, -10, scale=0.6, degrees=-3)


def _draw_the_ringing(pen: Pen) -> None:
    top = stand(pen, dice_figure(5, 3, 4, 4, 6, 3, 4, 5), 0, -25, scale=0.19)
    with pen.at(2, top, degrees=-14):
        pen.picture(signs.BELL, 0, 0, scale=0.55)
    for x, y in ((-13, 19), (17, 15), (-20, 6)):
        pen.picture(signs.star(hue.YELLOW), x, y, scale=0.6)


_STEPS = (
    Step(
        "Lay out six cards",
        draw_six_shoes,
        [
            "Build one clown in eight rounds, from the shoes to the hat. Lay the round's six cards"
            " face up.",
            "Draw lots for who starts.",
        ],
    ),
    Step(
        "Roll",
        draw_a_roll,
        [
            "Take turns, one child for each part.",
            "Roll, take the card with your pips, and add it to the clown.",
        ],
    ),
    Step(
        "Help each other",
        _draw_the_help,
        [
            "Only a 1 or a 2? Then the next child helps: she rolls once, and the higher roll"
            " counts.",
            "She still has her own turn. If you play alone, help yourself.",
        ],
    ),
    Step(
        "Ring the bell",
        _draw_the_ringing,
        [
            "Lay this page beside the clown, with the bottom line at its soles. Does the hat reach"
            f" the bell? That takes {BELL} pips.",
            "If it falls short, all help to push it up. Then everybody shouts: ding, dong!",
        ],
    ),
)
