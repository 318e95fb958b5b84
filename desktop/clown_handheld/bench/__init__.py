"""`clown bench`: counts and virtual time. docs/performance.md has the method."""

from concurrent.futures import ThreadPoolExecutor

from .. import ClownError
from . import display, engine_cost, heap, instructions
from .figure import Figure

BOARDS = ("pybadge", "pimoroni_picosystem")


def bench(*, quick: bool) -> None:
    figures = _printed("every board", engine_cost.figures() + display.boot_figures())
    for board in BOARDS:
        figures += _printed(board, display.figures(board) + heap.idle_figures(board))
    if not quick:
        with ThreadPoolExecutor() as pool:  # the work is MicroPython's, in processes of its own
            for board, counted in zip(BOARDS, pool.map(_slow_figures, BOARDS), strict=True):
                figures += _printed(board, counted)
    if failed := [figure.name for figure in figures if figure.fails]:
        raise ClownError(f"past its limit: {'; '.join(failed)}")


def _slow_figures(board: str) -> list[Figure]:
    return heap.size_figures(board) + instructions.figures(board)


def _printed(board: str, figures: list[Figure]) -> list[Figure]:
    for figure in figures:
        print(f"{board:<20} {figure}", flush=True)
    return figures
