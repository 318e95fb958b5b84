"""After a crash."""

from ..toy import Toy
from .message import show_message


def run(toy: Toy) -> str:
    show_message(toy, "oops")
    return toy.play.name if toy.play else "title"
