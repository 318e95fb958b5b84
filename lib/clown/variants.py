"""The games on the title. A name is also that of the game's screen, its tile and its caption."""

from engine import CardGame, DiceGame, Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Variant:
    """`rules` makes a game from players, first seat and settings; `plays` knows a saved one."""

    def __init__(
        self,
        name: str,
        fewest: int,
        rules: "Callable[[int, int, dict[str, str]], Game]",
        plays: "Callable[[Game], bool]",
    ) -> None:
        self.name = name
        self.fewest = fewest
        self.rules = rules
        self.plays = plays


def _dice(players: int, first: int, _settings: dict[str, str]) -> Game:
    return DiceGame(players, first)


def _cards(players: int, first: int, settings: dict[str, str], speed: bool = False) -> Game:
    sizes, rounds = int(settings["sizes"]), int(settings["rounds"])
    doubled = settings["deck"] == "double"
    return CardGame(players, first, sizes=sizes, doubled=doubled, rounds=rounds, speed=speed)


def _speed(players: int, first: int, settings: dict[str, str]) -> Game:
    return _cards(players, first, settings, speed=True)


VARIANTS = (
    Variant("dice", 2, _dice, lambda game: isinstance(game, DiceGame)),
    Variant("cards", 1, _cards, lambda game: isinstance(game, CardGame) and not game.speed),
    Variant("speed", 1, _speed, lambda game: isinstance(game, CardGame) and game.speed),
)
NAMES = [variant.name for variant in VARIANTS]


def named(name: str) -> Variant:
    return VARIANTS[NAMES.index(name)]
