"""Puts the pages together, and writes the file."""

from pathlib import Path

from .. import ClownError
from ..engine import CardGame, SixPileGame
from ..outfile import starting_with, write_file
from .cards import card_columns, dice_columns
from .dice_rules import draw_dice_rules
from .one_pile_rules import draw_one_pile_rules
from .pen import Pen
from .sheets import Layout, draw_sheets
from .six_pile_rules import draw_six_pile_rules
from .together_rules import draw_together_rules

_PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
_TITLE = "Clown: cards to cut out"
_BOOKLET = starting_with(b"%PDF-.*" + _TITLE.encode(), "a PDF from clown print")
_DICE_SHEETS = Layout("Dice game", across=2, gap=9, sideways=False)
_CARD_SHEETS = Layout("Card game", across=6, gap=0, sideways=True)


def write_booklet(
    out: Path,
    *,
    game: str,
    players: int,
    sizes: int,
    deck: str,
    paper: str,
    outline: bool,
    one_sided: bool,
) -> None:
    """Write the PDF. The arguments are the flags of `clown print`."""
    try:  # The engine knows the limits, and the decks.
        if deck == SixPileGame.name:
            cards: CardGame = SixPileGame(players, sizes=sizes)
        else:
            cards = CardGame(players, sizes=sizes, doubled=deck == "double")
    except ValueError as error:
        raise ClownError(error) from error
    pen = Pen(_TITLE, _PAPERS[paper], outline=outline, two_sided=not one_sided)
    if game != "cards":
        draw_dice_rules(pen)
        draw_together_rules(pen)
        draw_sheets(pen, _DICE_SHEETS, dice_columns())
    if game != "dice":
        if isinstance(cards, SixPileGame):
            draw_six_pile_rules(pen, cards)
        draw_one_pile_rules(pen, cards)
        draw_sheets(pen, _CARD_SHEETS, card_columns(cards))
    write_file(out, pen.finish(), _BOOKLET)
