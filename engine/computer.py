"""Computer players. Each takes a game in its choice phase and answers True or False."""

from .cards import PARTS, CardGame, card_of, size_of
from .dice import DiceGame
from .game import CHOICE, Game, IllegalMove

# For each number of sizes: the fewest draws left at which a larger card is worth waiting for.
# Columns are parts. Rows are (largest size that fits, size drawn): (2, 1), (3, 1), (3, 2), ...
# clown_handheld.records.patience works it out ahead of time: a board would drop frames doing so.
# fmt: off
PATIENCE = {
    2: (
        b"\x08\x09\x0a\x0e\x10\x0f"
    ),
    3: (
        b"\x0d\x0d\x0e\x15\x19\x17"
        b"\x05\x05\x05\x05\x08\x0c"
        b"\x16\x19\x1e\x1f\x1c\x15"
    ),
    4: (
        b"\x11\x11\x13\x1c\x21\x20"
        b"\x06\x06\x06\x07\x0a\x10"
        b"\x1d\x21\x28\x2a\x26\x1d"
        b"\x03\x03\x03\x03\x05\x0a"
        b"\x0a\x0a\x0b\x0e\x11\x0f"
        b"\x2d\x31\x32\x2e\x26\x1c"
    ),
    5: (
        b"\x15\x15\x18\x23\x2a\x28"
        b"\x08\x08\x08\x08\x0d\x14"
        b"\x25\x29\x32\x34\x30\x24"
        b"\x04\x04\x04\x04\x06\x0d"
        b"\x0d\x0d\x0d\x11\x16\x13"
        b"\x38\x3e\x3e\x39\x30\x23"
        b"\x03\x03\x03\x03\x04\x09"
        b"\x07\x07\x07\x08\x0b\x0c"
        b"\x11\x12\x14\x18\x18\x13"
        b"\x49\x48\x43\x3b\x30\x23"
    ),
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
