"""A game in progress, with its die and who sits at it."""

from engine import CardGame, DiceGame, Die, Game, clever, eager

GAMES = ("dice", "cards", "speed")
PERSON, EAGER = "person", "eager"
KINDS = (PERSON, EAGER, "clever")


class Play:
    def __init__(self, game: Game, die: Die, kinds: list[str]) -> None:
        self.game = game
        self.die = die
        self.kinds = kinds  # for each seat: person, eager or clever
        self.name = "dice"
        if isinstance(game, CardGame):
            self.name = "speed" if game.speed else "cards"

    def is_person(self, seat: int) -> bool:
        return self.kinds[seat] == PERSON

    def computer_answer(self) -> bool:
        return (eager if self.kinds[self.game.seat] == EAGER else clever)(self.game)


def new_play(name: str, kinds: list[str], settings: dict[str, str], seed: bytes) -> Play:
    die = Die(seed)
    first = die.below(len(kinds))
    if name == "dice":
        return Play(DiceGame(len(kinds), first), die, kinds)
    game = CardGame(
        len(kinds),
        first,
        sizes=int(settings["sizes"]),
        doubled=settings["deck"] == "double",
        rounds=int(settings["rounds"]),
        speed=name == "speed",
    )
    return Play(game, die, kinds)
