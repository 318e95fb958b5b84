"""The whole tour on real CircuitPython, in a heap that is cut down to a smaller board's."""

import sys

from .. import ClownError
from ..drive.files import drive_files
from ..emulator.emulator import Emulator
from ..emulator.firmware import Firmware
from ..script import tour
from ..script.player import Player
from ..script.status import Status
from .figure import Figure
from .limits import PYSTACK
from .scenario import KIT

HEAPS = (162_720, 144_000)  # a Pico's and a CLUE's

_SMALL_PICTURES = "lib/clown/art/160x128.pics"  # A CLUE's install has them, and any dragged drive.
_GLANCE_MS = 300
_LONGEST_MS = 40 * 60_000  # The tour takes about 20 minutes.
_USUAL_PYSTACK = 2048
# The collector's own tables take a share of whatever the heap gains or loses.
_BYTES_FOR_A_BYTE_OF_HEAP = 33 / 32
# The part of the heap that is not yet in use at the title loses about so much to those tables.
_TABLES_TO_COME = 2000


class _Timed(Emulator):
    """It ends a tour that restarts again and again, and notes the heap's size once it has grown."""

    heap_in_a_game = 0

    def status(self) -> Status:
        if self.now_ms > _LONGEST_MS:
            raise ClownError("the tour gets nowhere")
        status = super().status()
        if status["over"] and not self.heap_in_a_game:
            self.heap_in_a_game = self.heap_size()
        return status


def tour_figures(firmware: Firmware, compiled: bool, heap: int) -> list[Figure]:
    """Play the whole tour, in the board's own heap cut to so many bytes."""
    files = drive_files(firmware.board_id, compiled=compiled)
    files[_SMALL_PICTURES] = drive_files()[_SMALL_PICTURES]
    settings = KIT + tour.SETTINGS + _setting_for_a_heap_of(heap, firmware)
    name = f"tour in {heap // 1000} KB"
    with _Timed(firmware, files, settings=settings) as emulator:
        try:
            tour.tour(Player(emulator, glance_ms=_GLANCE_MS))
            has_ended = True
        except ClownError as error:
            print(f"The {name} stopped early: {error}.", file=sys.stderr)
            has_ended = False
        return [
            Figure(f"{name}: reached its end", int(has_ended), 1, at_least=True),
            Figure(f"{name}: size of the heap, bytes", emulator.heap_in_a_game, heap),
            Figure(f"{name}: minutes played", round(emulator.now_ms / 60_000, 1)),
            Figure(f"{name}: times that the heap ran out", emulator.serial.count("MemoryError"), 0),
            Figure(f"{name}: restarts", emulator.serial.count("soft reboot"), 0),
            Figure(f"{name}: peak heap, KB", round(emulator.peak_heap / 1000, 1)),
            Figure(f"{name}: peak pystack, bytes", emulator.peak_pystack, PYSTACK),
        ]


def _setting_for_a_heap_of(heap: int, firmware: Firmware) -> bytes:
    """The firmware takes its pystack out of the heap, so a huge one leaves the heap small."""
    with Emulator(firmware, drive_files(firmware.board_id, compiled=True)) as emulator:
        Player(emulator).until_asked()
        surplus = max(emulator.heap_size() - _TABLES_TO_COME - heap, 0)
    size = _USUAL_PYSTACK + round(surplus * _BYTES_FOR_A_BYTE_OF_HEAP / 8) * 8
    return f"CIRCUITPY_PYSTACK_SIZE = {size}\n".encode()
