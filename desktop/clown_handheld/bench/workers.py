"""Takes measurements side by side, one on each core."""

import multiprocessing
import signal
from collections.abc import Callable, Sequence

from .figure import Figure

Job = tuple[str, Callable[[], list[Figure]]]  # a label, and what measures its figures


def measure(jobs: Sequence[Job]) -> list[Figure]:
    """Print each job's figures in order, and return those that miss their targets."""
    missed = []
    processes = multiprocessing.get_context("spawn")
    # The workers ignore Ctrl-C, as this process ends them.
    with processes.Pool(None, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        for (label, _), figures in zip(jobs, pool.imap(_run, jobs), strict=True):
            show(label, figures)
            missed += [figure for figure in figures if figure.fails]
    return missed


def show(label: str, figures: list[Figure]) -> None:
    for figure in figures:
        print(f"{label[:20]:<20} {figure}", flush=True)


def _run(job: Job) -> list[Figure]:
    _, take_figures = job
    return take_figures()
