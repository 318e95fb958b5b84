"""`clown bench --firmware`: time, heap and stack on real CircuitPython, beside their targets."""

import multiprocessing
import signal
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from .. import ClownError
from ..drive.files import drive_files
from ..emulator.emulator import Emulator
from ..emulator.firmware import Firmware, read_firmware
from ..emulator.node import Node, find_rp2040js
from ..script import tour
from ..script.player import Player
from . import timing
from .figure import Figure

_CLOCK = (
    "Times are cycles counted at 125 MHz, with the display's bus and an estimate of the waits for"
    " flash. They have not been compared with a board's."
)
_TOUR = "tour"
_HEAP_KB, _HEAP_FROM_SOURCE_KB = 105, 130
_PYSTACK = 1536 - 256  # what 9.2 has, less room for a few more calls


class _Job(NamedTuple):
    firmware: Firmware
    files: dict[str, bytes]
    compiled: bool
    subject: str


def bench_firmware(image: Path, *, quick: bool) -> None:
    firmware = read_firmware(image)
    find_rp2040js()  # before anything is printed
    drives = {kind: drive_files(firmware.board_id, compiled=kind) for kind in (True, False)}
    jobs = [
        _Job(firmware, files, compiled, subject)
        for subjects in (timing.SUBJECTS, [] if quick else [_TOUR])
        for compiled, files in drives.items()
        for subject in subjects
    ]
    print(f"CircuitPython {firmware.version} on an emulated {firmware.board_id}. {_CLOCK}")
    missed = 0
    # Ctrl-C is for this process, which then ends the workers.
    processes = multiprocessing.get_context("spawn")
    with processes.Pool(None, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        for job, figures in zip(jobs, pool.imap(_measure, jobs), strict=True):
            for figure in figures:
                print(f"{'compiled' if job.compiled else 'source':<9} {figure}", flush=True)
                missed += figure.fails
    if missed:
        raise ClownError(f"{missed} of the figures missed their targets")


def _measure(job: _Job) -> list[Figure]:
    with closing(Node()) as node:
        return _figures(job, node)


def _figures(job: _Job, node: Node) -> list[Figure]:
    emulators: list[Emulator] = []

    def switch_on(settings: bytes, nvm: bytes) -> Emulator:
        emulator = Emulator(job.firmware, job.files, settings=settings, node=node)
        emulator.flash[: len(nvm)] = nvm
        emulators.append(emulator)
        return emulator

    if job.subject == _TOUR:
        with switch_on(tour.SETTINGS, b"") as emulator:
            tour.tour(Player(emulator))
        figures = []
    else:
        figures = timing.figures(switch_on, job.subject, compiled=job.compiled)
    heap = max(emulator.peak_heap for emulator in emulators) / 1000
    pystack = max(emulator.peak_pystack for emulator in emulators)
    heap_target = _HEAP_KB if job.compiled else _HEAP_FROM_SOURCE_KB
    return [
        *figures,
        Figure(f"{job.subject}: peak heap, KB", round(heap, 1), heap_target),
        Figure(f"{job.subject}: peak pystack, bytes", pystack, _PYSTACK),
    ]
