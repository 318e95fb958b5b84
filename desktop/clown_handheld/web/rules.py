"""The rules in the grown-ups' corner, with pictures of games that the simulator plays."""

from collections.abc import Callable
from typing import NamedTuple

from PIL import Image

from .. import ClownError
from ..script.player import Player
from ..script.status import Status
from ..simulator.simulator import Simulator
from .board import MODEL
from .pictures import data_url

_MOST_MOVES = 500
_SEED = 3


class Moment(NamedTuple):
    """A picture is taken in a game with these settings, at the first question that `is_due`."""

    settings: str
    is_due: Callable[[Status], bool]


def _parts(status: Status) -> int:
    return len(status["figures"][status["seat"] or 0])


def _may_refuse(status: Status) -> bool:
    return "B" in status["awaits"]


_DICE, _CARDS = "GAME=dice PLAYERS=3", "GAME=cards DECK=double"
# Each game's steps, by their keys in words/. A step with no moment is told in words alone.
RULES: dict[str, dict[str, Moment | None]] = {
    "rules.dice": {
        "roll": Moment(_DICE, lambda status: _parts(status) >= 4 and not _may_refuse(status)),
        "steal": Moment(_DICE, lambda status: _parts(status) >= 2 and _may_refuse(status)),
        "winner": Moment(_DICE, lambda status: status["over"]),
    },
    "rules.cards": {
        "place": Moment(_CARDS, lambda status: _parts(status) >= 3 and _may_refuse(status)),
        "finished": Moment(_CARDS, lambda status: status["over"]),
        "speed": Moment("GAME=speed", lambda status: _parts(status) >= 2),
    },
    "rules.piles": {"piles.turn": None, "piles.judge": None, "piles.finish": None},
    "rules.together": {"together.roll": None, "together.help": None, "together.bell": None},
}


def rules_html() -> str:
    """Lays the steps out. The page fills in their words."""
    moments = {key: moment for steps in RULES.values() for key, moment in steps.items() if moment}
    pictures: dict[str, Image.Image] = {}
    for settings in {moment.settings for moment in moments.values()}:
        due = {key: each.is_due for key, each in moments.items() if each.settings == settings}
        pictures |= _take_pictures(settings, due)

    def figure(key: str) -> str:
        picture = f'<img src="{data_url(pictures[key])}" alt="">' if key in pictures else ""
        return f'<figure>{picture}<figcaption data-say="{key}"></figcaption></figure>'

    return "\n".join(
        f'<h3 data-say="{game}"></h3><div class="steps">{"".join(map(figure, steps))}</div>'
        for game, steps in RULES.items()
    )


def _take_pictures(
    settings: str, due: dict[str, Callable[[Status], bool]]
) -> dict[str, Image.Image]:
    typed = "".join(f"CLOWN_{setting}\n" for setting in settings.split()).encode()
    pictures: dict[str, Image.Image] = {}
    with Simulator(MODEL, seed=_SEED, settings=typed) as handheld:
        player = Player(handheld)
        status = player.start()
        for _ in range(_MOST_MOVES):  # A game that lacks a moment is followed by a rematch.
            for key, is_due in due.items():
                if key not in pictures and is_due(status):
                    pictures[key] = handheld.screenshot()
            if len(pictures) == len(due):
                return pictures
            status = player.answer(status)
    raise ClownError(f"no game with {settings} showed all of: {', '.join(due)}")
