"""Puts the pages together, and writes the file."""

from pathlib import Path

from .. import ClownError
from ..engine import CardGame, DiceGame
from ..outfile import starting_with, write_file
from .card_game import draw_card_game
from .dice_game import draw_dice_game
from .pen import Pen

_PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
_TITLE = "Clown: cards to cut out"
_BOOKLET = starting_with(b"%PDF-.*" + _TITLE.encode(), "a PDF from clown print")


def write_booklet(
    out: Path, *, game: str, players: int, sizes: int, doubled: bool, paper: str, outline: bool
) -> None:
    try:  # the engine knows the limits, and the deck
        cards = CardGame(players, sizes=sizes, doubled=doubled)
        if game == "dice":
            DiceGame(players)
    except ValueError as error:
        raise ClownError(error) from error
    pen = Pen(_TITLE, _PAPERS[paper], outline)
    if game != "cards":
        draw_dice_game(pen)
    if game != "dice":
        draw_card_game(pen, cards)
    write_file(out, pen.finish(), _BOOKLET)
