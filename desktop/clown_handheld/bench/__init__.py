"""`clown bench`: exact counts, and the heap on MicroPython. See docs/performance.md."""

import multiprocessing
import signal
from collections.abc import Callable
from functools import partial

from .. import ClownError
from ..boards import SUPPORTED
from ..simulator.micropython import require_micropython
from . import engine_cost, heap, web
from .figure import Figure

BOARDS = ("pybadge", "pimoroni_picosystem")
# The later Picos run the same files as the first.
_UNLIKE = [board for board in SUPPORTED if not board.partition("raspberry_pi_pico")[2]]

_Job = tuple[str, Callable[[], list[Figure]]]


def bench(*, quick: bool) -> None:
    require_micropython()
    labels, measures = zip(*_jobs(quick), strict=True)
    failed = []
    # Ctrl-C is for this process, which then ends the workers.
    processes = multiprocessing.get_context("spawn")
    with processes.Pool(None, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        for label, figures in zip(labels, pool.imap(_call, measures), strict=True):
            failed += _report(label, figures)
    if not quick:
        # In real time, and so alone. A slow or busy PC is no regression, so a miss is only shown.
        _report("web page", web.figures())
    if failed:
        raise ClownError(f"past its limit: {'; '.join(failed)}")


def _report(label: str, figures: list[Figure]) -> list[str]:
    """Returns the names of those that fail."""
    for figure in figures:
        print(f"{label[:20]:<20} {figure}", flush=True)
    return [figure.name for figure in figures if figure.fails]


def _jobs(quick: bool) -> list[_Job]:
    jobs: list[_Job] = [("engine", engine_cost.figures)]
    jobs += [(board, partial(heap.idle_figures, board)) for board in BOARDS]
    if not quick:
        jobs += [(board, partial(heap.leak_figures, board)) for board in BOARDS[-1:]]
        jobs += [(board, partial(heap.mashing_figures, board)) for board in _UNLIKE]
    return jobs


def _call(measure: Callable[[], list[Figure]]) -> list[Figure]:
    return measure()
