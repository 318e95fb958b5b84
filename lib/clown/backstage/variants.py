"""The games on the title. A name is also that of the game's screen, tile, caption and save.

Each game's rules are imported when it is first played, so that the title need not wait for them.
"""

from clown.anatomy import CARDS, DICE, Anatomy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.game import Game


class Variant:
    """`rules` makes a game from the number of players, the first seat and the settings."""

    def __init__(
        self, *, fewest: int, anatomy: Anatomy, rules: "Callable[[int, int, dict[str, str]], Game]"
    ) -> None:
        self.fewest = fewest
        self.anatomy = anatomy
        self.rules = rules


def _dice(players: int, first: int, _settings: dict[str, str]) -> "Game":
    from engine.dice import DiceGame

    return DiceGame(players, first)


def _cards(players: int, first: int, settings: dict[str, str]) -> "Game":
    if settings["pace"] != "learn":
        return _one_pile(players, first, settings, speed=False)
    from engine.six_piles import SixPileGame

    return SixPileGame(players, first, sizes=int(settings["sizes"]), rounds=int(settings["rounds"]))


def _one_pile(players: int, first: int, settings: dict[str, str], speed: bool) -> "Game":
    from engine.cards import CardGame

    sizes, rounds = int(settings["sizes"]), int(settings["rounds"])
    doubled = settings["deck"] == "double"
    return CardGame(players, first, sizes=sizes, doubled=doubled, rounds=rounds, speed=speed)


def _speed(players: int, first: int, settings: dict[str, str]) -> "Game":
    return _one_pile(players, first, settings, speed=True)


def _together(players: int, first: int, _settings: dict[str, str]) -> "Game":
    from engine.together import TogetherGame

    return TogetherGame(players, first)


_ROWS = (
    ("dice", Variant(fewest=2, anatomy=DICE, rules=_dice)),
    ("cards", Variant(fewest=1, anatomy=CARDS, rules=_cards)),
    ("speed", Variant(fewest=1, anatomy=CARDS, rules=_speed)),
    ("together", Variant(fewest=1, anatomy=DICE, rules=_together)),
)
NAMES = [name for name, _ in _ROWS]
VARIANTS = dict(_ROWS)
