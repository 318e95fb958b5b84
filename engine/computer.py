"""Computer players. Each takes a game in its choice phase and answers True or False."""

from .cards import PARTS, CardGame, card_of, size_of
from .dice import DiceGame
from .game import CHOICE, Game, IllegalMove

# For each number of sizes: the fewest draws left at which a larger card is worth waiting for.
# Columns are parts. Rows are (largest size that fits, size drawn): (2, 1), (3, 1), (3, 2), ...
# clown_handheld.patience works it out ahead of time, because a board would drop frames doing so.
# fmt: off
PATIENCE = {
    2: bytes((
          8,   9,  10,  14,  16,  15,
    )),
    3: bytes((
         13,  13,  14,  21,  25,  23,
          5,   5,   5,   5,   8,  12,
         22,  25,  30,  31,  28,  21,
    )),
    4: bytes((
         17,  17,  19,  28,  33,  32,
          6,   6,   6,   7,  10,  16,
         29,  33,  40,  42,  38,  29,
          3,   3,   3,   3,   5,  10,
         10,  10,  11,  14,  17,  15,
         45,  49,  50,  46,  38,  28,
    )),
    5: bytes((
         21,  21,  24,  35,  42,  40,
          8,   8,   8,   8,  13,  20,
         37,  41,  50,  52,  48,  36,
          4,   4,   4,   4,   6,  13,
         13,  13,  13,  17,  22,  19,
         56,  62,  62,  57,  48,  35,
          3,   3,   3,   3,   4,   9,
          7,   7,   7,   8,  11,  12,
         17,  18,  20,  24,  24,  19,
         73,  72,  67,  59,  48,  35,
    )),
}
# fmt: on


def eager(game: Game) -> bool:
    """Says yes to everything."""
    _require_choice(game)
    return True


def clever(game: Game) -> bool:
    """Plays well from what a person at the table could see."""
    _require_choice(game)
    if isinstance(game, DiceGame):
        free = game.free_cards()
        return game.offered * len(free) > sum(free)  # better than the average free card
    assert isinstance(game, CardGame)
    return not _worth_waiting(game)


def _worth_waiting(game: CardGame) -> bool:
    figure = game.figures[game.seat]
    part = len(figure)
    top = figure[-1] if figure else game.sizes
    size = size_of(game.hands[game.seat] or 0)
    if not any(game.pile[card_of(part, larger)] for larger in range(size + 1, top + 1)):
        return False
    building = sum(not game.complete(seat) for seat in range(game.players))
    row = (top - 1) * (top - 2) // 2 + size - 1
    return sum(game.pile) // building >= PATIENCE[game.sizes][row * len(PARTS) + part]


def _require_choice(game: Game) -> None:
    if game.phase != CHOICE:
        raise IllegalMove(f"there is nothing to choose in phase '{game.phase}'")
