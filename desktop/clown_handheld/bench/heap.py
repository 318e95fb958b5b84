"""What the drive needs of MicroPython's heap."""

from ..simulator.micropython import MicroPython, OutOfHeap
from ..simulator.player import Player
from ..simulator.tour import GAMES, SETTINGS, play_each_game, tour
from .figure import Figure

TARGET_KIB = 160
_LARGEST_KIB = 192
_STEP_KIB = 4
_GLANCE_MS = 400
_WAITING_MS = 15_000  # with the hint, and short of the save


def idle_figures(board: str) -> list[Figure]:
    allocated = max(_allocated_while_waiting(board, game) for game in GAMES)
    return [Figure("Waiting: bytes allocated", allocated, 0)]


def size_figures(board: str) -> list[Figure]:
    """A small heap may happen to fragment well, so sizes are tried from the top down."""
    smallest = _LARGEST_KIB + _STEP_KIB
    while _tours(board, smallest - _STEP_KIB):
        smallest -= _STEP_KIB
    growth = None
    while growth is None and smallest <= _LARGEST_KIB:
        growth = _growth_over_300_games(board, smallest)
        smallest += _STEP_KIB if growth is None else 0
    figures = [Figure("Smallest heap that plays everything, KiB", smallest, TARGET_KIB)]
    if growth is not None:
        figures.append(Figure("Heap after 300 games less heap after 12, bytes", growth, 0))
    return figures


def _allocated_while_waiting(board: str, game: str) -> int:
    with MicroPython(
        board, heap_kib=None, settings=f"CLOWN_GAME={game}\nCLOWN_BEAT=10".encode()
    ) as handheld:
        Player(handheld).start()
        handheld.wait(1000)  # for the tune to end
        return handheld.allocated_while_waiting(8000 if game == "speed" else _WAITING_MS)


def _tours(board: str, heap_kib: int) -> bool:
    with MicroPython(board, heap_kib=heap_kib, settings=SETTINGS) as handheld:
        try:
            tour(Player(handheld, glance_ms=_GLANCE_MS))
        except OutOfHeap:
            return False
    return True


def _growth_over_300_games(board: str, heap_kib: int) -> int | None:
    """None if the heap runs out. The games come in threes, so the twelfth stands for the tenth."""
    used = []
    with MicroPython(board, heap_kib=heap_kib, settings=SETTINGS) as handheld:
        player = Player(handheld, glance_ms=_GLANCE_MS)
        try:
            player.until_asked()
            for _ in range(300 // len(GAMES)):
                play_each_game(player)
                player.press("A")  # unlike the title, this screen looks the same each time
                used.append(handheld.heap_used())
                player.next(2)
                player.press("A")
        except OutOfHeap:
            return None
    # A reading wavers by a block or two with the length of the latest save; a leak would add up.
    return min(used[-10:]) - used[3]
