"""`clown bench --firmware`: time, heap and stack on real CircuitPython, beside their targets."""

from contextlib import closing
from functools import partial
from pathlib import Path

from .. import ClownError
from ..drive.files import drive_files
from ..emulator.emulator import Emulator, NoAnswer
from ..emulator.firmware import Firmware, read_firmware
from ..emulator.node import Node, find_rp2040js
from ..script import tour
from ..script.player import Player
from ..script.status import Status
from . import timing
from .figure import Figure
from .scenario import KIT
from .workers import Job, measure

_CLOCK = (
    "Times are cycles counted at 125 MHz, with the display's bus and an estimate of the waits for"
    " flash. They have not been compared with a board's."
)
_FORMS = {"compiled": True, "source": False}
_TOUR_HEAPS = (162_720, 144_000)  # a Pico's and a CLUE's
_TOUR_GLANCE_MS = 300
_LONGEST_TOUR_MS = 30 * 60_000  # In a roomy heap the tour takes 21 minutes.
_PYSTACK = 1536 - 256  # what 9.2 has, less room for a few more calls
_COST_OF_GROWING = 2000  # Over a tour, the heap's own bookkeeping takes about so many bytes more.
_USUAL_PYSTACK = 2048
# The collector's own tables take a share of whatever the heap gains or loses.
_BYTES_FOR_A_BYTE_OF_HEAP = 33 / 32


class _Cramped(Emulator):
    """A game goes on even in a heap that is too full to tell its state.

    Its status then alternates between its last question and none, so that no wait lasts for ever.
    """

    _last_status: Status
    _last_question: list[str]

    def status(self) -> Status:
        if self.now_ms > _LONGEST_TOUR_MS:
            raise ClownError("the tour gets nowhere")
        try:
            self._last_status = super().status()
        except NoAnswer:
            awaits = [] if self._last_status["awaits"] else self._last_question
            self._last_status = self._last_status | {"awaits": awaits}
        if self._last_status["awaits"]:
            self._last_question = self._last_status["awaits"]
        return self._last_status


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
            for heap in _TOUR_HEAPS
            for form, compiled in _FORMS.items()
        ]
    print(f"CircuitPython {firmware.version} on an emulated {firmware.board_id}. {_CLOCK}")
    if missed := measure(jobs):
        raise ClownError(f"{len(missed)} of the figures missed their targets")


def tour_figures(firmware: Firmware, compiled: bool, heap: int) -> list[Figure]:
    """Play the whole tour, in the board's own heap cut to so many bytes."""
    files = drive_files(firmware.board_id, compiled=compiled)
    settings = KIT + tour.SETTINGS + _setting_for_a_heap_of(heap, firmware)
    with _Cramped(firmware, files, settings=settings) as emulator:
        try:
            tour.tour(Player(emulator, glance_ms=_TOUR_GLANCE_MS))
            has_ended = True
        except ClownError:  # A restart, a crash or the time limit has ended it.
            has_ended = False
        name = f"tour in {heap // 1000} KB"
        return [
            Figure(f"{name}: reached its end", int(has_ended), 1, at_least=True),
            Figure(f"{name}: minutes played", round(emulator.now_ms / 60_000, 1)),
            Figure(f"{name}: times that the heap ran out", emulator.serial.count("MemoryError"), 0),
            *_peaks(name, [emulator]),
        ]


def _timed_figures(firmware: Firmware, compiled: bool, subject: str) -> list[Figure]:
    files = drive_files(firmware.board_id, compiled=compiled)
    emulators: list[Emulator] = []

    def switch_on(settings: bytes, nvm: bytes) -> Emulator:
        emulator = Emulator(firmware, files, settings=settings, node=node)
        emulator.flash[: len(nvm)] = nvm
        emulators.append(emulator)
        return emulator

    with closing(Node()) as node:
        return timing.figures(switch_on, subject, compiled=compiled) + _peaks(subject, emulators)


def _peaks(subject: str, emulators: list[Emulator]) -> list[Figure]:
    heap = max(emulator.peak_heap for emulator in emulators)
    pystack = max(emulator.peak_pystack for emulator in emulators)
    return [
        Figure(f"{subject}: peak heap, KB", round(heap / 1000, 1)),
        Figure(f"{subject}: peak pystack, bytes", pystack, _PYSTACK),
    ]


def _setting_for_a_heap_of(heap: int, firmware: Firmware) -> bytes:
    """The firmware takes its pystack out of the heap, so a huge one leaves the heap small."""
    with Emulator(firmware, drive_files(firmware.board_id, compiled=True)) as emulator:
        Player(emulator).until_asked()
        surplus = max(emulator.heap_size() - _COST_OF_GROWING - heap, 0)
    size = _USUAL_PYSTACK + round(surplus * _BYTES_FOR_A_BYTE_OF_HEAP / 8) * 8
    return f"CIRCUITPY_PYSTACK_SIZE = {size}\n".encode()
