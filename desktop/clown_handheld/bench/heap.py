"""What the drive needs of MicroPython's heap."""

import random
from collections.abc import Callable
from functools import partial

from .. import ClownError
from ..script.handheld import Handheld
from ..script.player import LONG_HOLD_MS, SHORT_HOLD_MS, Player
from ..script.tour import GAMES, SETTINGS, play_each_game, tour
from ..simulator.micropython import MicroPython, OutOfHeap
from .figure import Figure
from .limits import HEAP_KIB

_GLANCE_MS = 400
# First the files are checked and the hand is loaded. The watch then ends before a slow chip saves,
# or before the beat is over.
_AT_A_QUESTION_MS = 7500, 15_000
_IN_A_BEAT_MS = 4500, 4000
_SEEDS = 5  # for each board
_MASHING_MS = 300_000
_GAMES_FOR_A_LEAK = 60


def idle_figures(board: str) -> list[Figure]:
    allocated = max(_allocated_while_waiting(board, game) for game in GAMES)
    return [Figure("bytes allocated while waiting", allocated, 0)]


def mashing_figures(board: str) -> list[Figure]:
    figures = []
    for form, heap_kib in HEAP_KIB.items():
        switch_on = partial(MicroPython, board, heap_kib=heap_kib, compiled=form == "compiled")
        failures = [_runs_out(switch_on(settings=SETTINGS), _tour, f"the tour of {board}")]
        failures += [runs_out_when_mashed(switch_on, f"{board} {n}") for n in range(_SEEDS)]
        name = f"{form} in {heap_kib}k: runs of {len(failures)} that fill the heap"
        figures.append(Figure(name, sum(failures), 0))
    return figures


def runs_out_when_mashed(switch_on: Callable[..., MicroPython], seed: str) -> bool:
    chance = random.Random(seed)
    settings = f"CLOWN_GAME={chance.choice(GAMES)}\nCLOWN_PLAYERS={chance.choice((3, 6, 6))}"
    handheld = switch_on(seed=chance.getrandbits(31), settings=settings.encode())
    return _runs_out(handheld, partial(_mash, chance), f"mashing with the seed '{seed}'")


def leak_figures(board: str) -> list[Figure]:
    used = []
    with MicroPython(board, heap_kib=None, settings=SETTINGS) as handheld:
        player = Player(handheld, glance_ms=_GLANCE_MS)
        player.until_asked()
        for _ in range(_GAMES_FOR_A_LEAK // len(GAMES)):
            play_each_game(player)
            player.choose("dice")  # Unlike the title, this screen looks the same each time.
            used.append(handheld.heap_used())
            player.choose("back", "DOWN")
    # A reading wavers by a block or two with the length of the latest save; a leak would add up.
    growth = min(used[-5:]) - max(used[3:5])
    return [Figure(f"heap after {_GAMES_FOR_A_LEAK} games less after a quarter, bytes", growth, 0)]


def _allocated_while_waiting(board: str, game: str) -> int:
    with MicroPython(
        board, heap_kib=None, settings=f"CLOWN_GAME={game}\nCLOWN_BEAT=10".encode()
    ) as handheld:
        Player(handheld).start()
        settling_ms, waiting_ms = _IN_A_BEAT_MS if game == "speed" else _AT_A_QUESTION_MS
        handheld.wait(settling_ms)
        return handheld.allocated_while_waiting(waiting_ms)


def _runs_out(handheld: Handheld, play: Callable[[Handheld], None], name: str) -> bool:
    with handheld:
        try:
            play(handheld)
        except OutOfHeap:
            return True
        except ClownError as error:
            raise ClownError(f"{name} failed: {' '.join(str(error).split())}") from error
    return False


def _tour(handheld: Handheld) -> None:
    tour(Player(handheld, glance_ms=_GLANCE_MS))


def _mash(chance: random.Random, handheld: Handheld) -> None:
    """Press mostly A, so that games get to their end, and now and then hold or press two."""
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
