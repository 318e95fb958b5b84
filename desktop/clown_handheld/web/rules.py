"""The rules in the grown-ups' corner, with pictures of games that the simulator plays."""

from collections.abc import Callable
from typing import NamedTuple

from PIL import Image

from .. import ClownError
from ..script.player import Player
from ..simulator.simulator import Simulator
from .board import MODEL
from .pictures import data_url

_MOST_MOVES = 500
_SEED = 3


class Question(NamedTuple):
    """What can be told of a game while it asks."""

    parts: int  # of the first clown
    may_refuse: bool
    follows_a_miss: bool
    is_over: bool


class Moment(NamedTuple):
    """A picture is taken in a game with these settings, at the first question that `is_due`."""

    settings: str
    is_due: Callable[[Question], bool]


_DICE, _CARDS = "GAME=dice PLAYERS=3", "GAME=cards DECK=double"
_PILES, _TOGETHER = "GAME=cards PACE=learn", "GAME=together PLAYERS=3"
# Each game's steps, by their keys in words/.
RULES = {
    "rules.dice": {
        "roll": Moment(_DICE, lambda now: now.parts >= 4 and not now.may_refuse),
        "steal": Moment(_DICE, lambda now: now.parts >= 2 and now.may_refuse),
        "winner": Moment(_DICE, lambda now: now.is_over),
    },
    "rules.cards": {
        "place": Moment(_CARDS, lambda now: now.parts >= 3 and now.may_refuse),
        "finished": Moment(_CARDS, lambda now: now.is_over),
        "speed": Moment("GAME=speed", lambda now: now.parts >= 2),
    },
    "rules.piles": {
        "piles.turn": Moment(_PILES, lambda now: now.parts >= 1 and not now.may_refuse),
        "piles.judge": Moment(_PILES, lambda now: now.parts >= 2 and now.may_refuse),
        "piles.finish": Moment(_PILES, lambda now: now.is_over),
    },
    "rules.together": {
        "together.roll": Moment(_TOGETHER, lambda now: now.parts >= 2 and not now.follows_a_miss),
        "together.help": Moment(_TOGETHER, lambda now: now.parts >= 3 and now.follows_a_miss),
        "together.bell": Moment(_TOGETHER, lambda now: now.is_over),
    },
}


def rules_html() -> str:
    """Lay the steps out. The page fills in their words."""
    moments = {key: moment for steps in RULES.values() for key, moment in steps.items()}
    pictures: dict[str, Image.Image] = {}
    for settings in {moment.settings for moment in moments.values()}:
        due = {key: each.is_due for key, each in moments.items() if each.settings == settings}
        pictures |= _take_pictures(settings, due)

    def figure(key: str) -> str:
        picture = f'<img src="{data_url(pictures[key])}" alt="">'
        return f'<figure>{picture}<figcaption data-say="{key}"></figcaption></figure>'

    return "\n".join(
        f'<h3 data-say="{game}"></h3><div class="steps">{"".join(map(figure, steps))}</div>'
        for game, steps in RULES.items()
    )


def _take_pictures(
    settings: str, due: dict[str, Callable[[Question], bool]]
) -> dict[str, Image.Image]:
    typed = "".join(f"CLOWN_{setting}\n" for setting in settings.split()).encode()
    pictures: dict[str, Image.Image] = {}
    with Simulator(MODEL, seed=_SEED, settings=typed) as handheld:
        player = Player(handheld)
        before = status = player.start()
        for _ in range(_MOST_MOVES):  # A game that lacks a moment is followed by a rematch.
            question = Question(
                parts=len(status["figures"][0]),
                may_refuse="B" in status["awaits"],
                follows_a_miss=status["figures"] == before["figures"],
                is_over=status["over"],
            )
            for key, is_due in due.items():
                if key not in pictures and is_due(question):
                    pictures[key] = handheld.screenshot()
            if len(pictures) == len(due):
                return pictures
            before, status = status, player.answer(status)
    raise ClownError(f"no game with {settings} showed all of: {', '.join(due)}")
