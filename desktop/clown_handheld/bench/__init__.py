"""`clown bench`: exact counts, and the heap on MicroPython. See docs/performance.md."""

from functools import partial

from .. import ClownError
from ..script.tour import GAMES
from ..simulator.micropython import require_micropython
from . import counts, engine_cost, heap, web
from .workers import Job, measure, show

# One board for each way in which a chip writes its flash. They differ in screen and buttons too.
BOARDS = (
    "pybadge",
    "raspberry_pi_pico",
    "clue_nrf52840_express",
    "adafruit_feather_esp32s3_reverse_tft",
)


def bench(*, quick: bool) -> None:
    require_micropython()
    missed = measure(_quick_jobs() + ([] if quick else _long_jobs()))
    if not quick:
        # It runs in real time, and so alone. A busy PC is no regression, so a miss is only shown.
        show("web page", web.figures())
    if missed:
        raise ClownError(f"past its limit: {'; '.join(figure.name for figure in missed)}")


def _quick_jobs() -> list[Job]:
    return [
        ("start", counts.start_figures),
        ("drive", counts.drive_figures),
        ("engine", engine_cost.figures),
        *((game, partial(counts.frame_figures, game)) for game in GAMES),
        *((board, partial(heap.idle_figures, board)) for board in BOARDS[:2]),
    ]


def _long_jobs() -> list[Job]:
    return [
        *((board, partial(counts.wear_figures, board)) for board in BOARDS),
        (BOARDS[0], partial(counts.wear_figures, BOARDS[0], on_usb=True)),
        (BOARDS[1], partial(heap.leak_figures, BOARDS[1])),
        *((board, partial(heap.mashing_figures, board)) for board in BOARDS),
    ]
