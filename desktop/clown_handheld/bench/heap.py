"""What the drive needs of MicroPython's heap."""

import random
from collections.abc import Callable

from .. import ClownError
from ..simulator.handheld import Handheld
from ..simulator.micropython import MicroPython, OutOfHeap
from ..simulator.player import LONG_HOLD_MS, SHORT_HOLD_MS, Player
from ..simulator.tour import GAMES, SETTINGS, play_each_game, tour
from .figure import Figure
from .limits import HEAP_KIB

_GLANCE_MS = 400
_WAITING_MS = 15_000  # with the hint, and short of the save
_SEEDS = 6  # for each board
_MASHING_MS = 300_000
_GAMES_FOR_A_LEAK = 60


def idle_figures(board: str) -> list[Figure]:
    allocated = max(_allocated_while_waiting(board, game) for game in GAMES)
    return [Figure("bytes allocated while waiting", allocated, 0)]


def mashing_figures(board: str) -> list[Figure]:
    failures = [_runs_out(board, HEAP_KIB, 0, SETTINGS, _tour)]
    failures += [runs_out_when_mashed(board, HEAP_KIB, seed) for seed in range(_SEEDS)]
    return [
        Figure(f"of the tour and {_SEEDS} mashings, too large for {HEAP_KIB}k", sum(failures), 0)
    ]


def runs_out_when_mashed(board: str, heap_kib: int, seed: int) -> bool:
    chance = random.Random(f"{board} {seed}")
    settings = f"CLOWN_GAME={GAMES[seed % len(GAMES)]}\nCLOWN_PLAYERS={chance.choice((3, 6, 6))}"
    return _runs_out(board, heap_kib, seed, settings.encode(), lambda toy: _mash(toy, chance))


def leak_figures(board: str) -> list[Figure]:
    used = []
    with MicroPython(board, heap_kib=None, settings=SETTINGS) as handheld:
        player = Player(handheld, glance_ms=_GLANCE_MS)
        player.until_asked()
        for _ in range(_GAMES_FOR_A_LEAK // len(GAMES)):
            play_each_game(player)
            player.press("A")  # unlike the title, this screen looks the same each time
            used.append(handheld.heap_used())
            player.next(2)
            player.press("A")
    # A reading wavers by a block or two with the length of the latest save; a leak would add up.
    growth = min(used[-5:]) - max(used[3:5])
    return [Figure(f"heap after {_GAMES_FOR_A_LEAK} games less heap after 15, bytes", growth, 0)]


def _allocated_while_waiting(board: str, game: str) -> int:
    with MicroPython(
        board, heap_kib=None, settings=f"CLOWN_GAME={game}\nCLOWN_BEAT=10".encode()
    ) as handheld:
        Player(handheld).start()
        handheld.wait(1000)  # for the tune to end
        return handheld.allocated_while_waiting(8000 if game == "speed" else _WAITING_MS)


def _runs_out(
    board: str, heap_kib: int, seed: int, settings: bytes, play: Callable[[Handheld], None]
) -> bool:
    with MicroPython(board, heap_kib=heap_kib, seed=seed, settings=settings) as handheld:
        try:
            play(handheld)
        except OutOfHeap:
            return True
        except ClownError as error:
            cause = " ".join(str(error).split())
            raise ClownError(f"{board} failed with seed {seed}: {cause}") from error
    return False


def _tour(handheld: Handheld) -> None:
    tour(Player(handheld, glance_ms=_GLANCE_MS))


def _mash(handheld: Handheld, chance: random.Random) -> None:
    """Mostly A, so that games get to their end; now and then a hold, or two buttons at once."""
    buttons = handheld.buttons + ["A"] * len(handheld.buttons)
    while handheld.now_ms < _MASHING_MS:
        together = dict.fromkeys(chance.choices(buttons, k=chance.choice((1, 1, 1, 2))))
        for button in together:
            handheld.down(button)
        handheld.wait(chance.choices((20, 80, SHORT_HOLD_MS, LONG_HOLD_MS), (10, 87, 2, 1))[0])
        for button in together:
            handheld.up(button)
        handheld.wait(chance.randrange(20, 700))
        handheld.status()  # which raises if the drive has crashed
