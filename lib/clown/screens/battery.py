"""The battery is running low: save while there is still the power to."""

from ..sound import TIRED
from ..toy import Toy
from .message import show_message


def run(toy: Toy) -> str:
    toy.save()
    show_message(toy, "battery", TIRED)
    return "parade" if toy.play and toy.play.game.over else "title"
