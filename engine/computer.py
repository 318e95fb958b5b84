"""Computer players. Each takes a game in its choice phase, and answers True or False."""

from .game import CHOICE, Game, IllegalMove


def eager(game: Game) -> bool:
    """Say yes to everything."""
    _require_choice(game)
    return True


def clever(game: Game) -> bool:
    """Answer well, from what a person at the table could see."""
    _require_choice(game)
    return game.clever_answer()


def _require_choice(game: Game) -> None:
    if game.phase != CHOICE:
        raise IllegalMove(f"there is nothing to choose in phase '{game.phase}'")
