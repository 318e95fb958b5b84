"""`clown bench`: counts and virtual time. docs/performance.md has the method."""

from .. import ClownError
from . import display, engine_cost, heap, instructions
from .figure import Figure

BOARDS = ("pybadge", "pimoroni_picosystem")


def bench(*, quick: bool) -> None:
    measures = [display.figures, heap.idle_figures]
    if not quick:
        measures += [heap.size_figures, instructions.figures]
    figures = _printed("every board", engine_cost.figures() + display.boot_figures())
    for board in BOARDS:
        for measure in measures:
            figures += _printed(board, measure(board))
    if failed := [figure.name for figure in figures if figure.fails]:
        raise ClownError(f"past its limit: {'; '.join(failed)}")


def _printed(board: str, figures: list[Figure]) -> list[Figure]:
    for figure in figures:
        print(f"{board:<20} {figure}", flush=True)
    return figures
