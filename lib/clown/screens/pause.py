"""Saves the game, and offers it as the title does after a power cut."""

from ..toy import Toy
from . import title


def run(toy: Toy) -> str:
    toy.save()
    return title.run(toy)
