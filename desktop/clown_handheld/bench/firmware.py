"""`clown bench --firmware`: time, heap and stack on real CircuitPython, beside their targets."""

from contextlib import closing
from functools import partial
from pathlib import Path

from .. import ClownError
from ..drive.files import drive_files
from ..emulator.emulator import Emulator
from ..emulator.firmware import Firmware, read_firmware
from ..emulator.node import Node, find_rp2040js
from . import timing
from .figure import Figure
from .firmware_tour import HEAPS, tour_figures
from .limits import PYSTACK
from .workers import Job, measure

_CLOCK = (
    "Times are cycles counted at 125 MHz, with the display's bus and an estimate of the waits for"
    " flash. They have not been compared with a board's."
)
_FORMS = {"compiled": True, "source": False}


def bench_firmware(image: Path, *, quick: bool) -> None:
    firmware = read_firmware(image)
    find_rp2040js()  # It may refuse, and that should come before anything is printed.
    jobs: list[Job] = [
        (form, partial(_timed_figures, firmware, compiled, subject))
        for form, compiled in _FORMS.items()
        for subject in timing.SUBJECTS
    ]
    if not quick:
        jobs += [
            (form, partial(tour_figures, firmware, compiled, heap))
            for heap in HEAPS
            for form, compiled in _FORMS.items()
        ]
    print(f"CircuitPython {firmware.version} on an emulated {firmware.board_id}. {_CLOCK}")
    if missed := measure(jobs):
        raise ClownError(f"{len(missed)} of the figures missed their targets")


def _timed_figures(firmware: Firmware, compiled: bool, subject: str) -> list[Figure]:
    files = drive_files(firmware.board_id, compiled=compiled)
    emulators: list[Emulator] = []

    def switch_on(settings: bytes, nvm: bytes) -> Emulator:
        emulator = Emulator(firmware, files, settings=settings, node=node)
        emulator.flash[: len(nvm)] = nvm
        emulators.append(emulator)
        return emulator

    with closing(Node()) as node:
        figures = timing.figures(switch_on, subject, compiled=compiled)
    heap = max(emulator.peak_heap for emulator in emulators)
    pystack = max(emulator.peak_pystack for emulator in emulators)
    return [
        *figures,
        Figure(f"{subject}: peak heap, KB", round(heap / 1000, 1)),
        Figure(f"{subject}: peak pystack, bytes", pystack, PYSTACK),
    ]
