"""`nvm` is written as the chips do it, in stages that take time, so power can fail in any."""

from .chip import Pin as Pin
from .chip import world

_ERASE_MICROSECONDS = 50_000
_ERASE_STAGES = 5
_PROGRAM_MICROSECONDS = 100  # for each chunk
_CHUNK = 16


class _Nvm:
    @property
    def is_atomic(self) -> bool:
        return world.flash_is_file

    def __len__(self) -> int:
        return len(world.flash)

    def __getitem__(self, span: slice) -> bytearray:
        return world.flash[span]

    def __setitem__(self, span: slice, data: bytes) -> None:
        start = span.start or 0
        if min(span.stop, len(self)) - start != len(data):
            raise ValueError("Slice and value different lengths.")
        if world.flash_fault == "refuses":
            raise RuntimeError("Unable to write to nvm.")
        places = range(start, start + len(data))
        if world.flash_is_file:
            world.flash[span] = data
        elif world.facts["platform"].startswith("RP2") and all(
            world.flash[at] == 0xFF for at in places
        ):
            _program(start, data)
        else:
            unit = world.facts["nvm"]["erase_unit"]
            for first in range(start - start % unit, places.stop, unit):
                _rewrite(first, first + unit, start, data)


def _rewrite(first: int, last: int, start: int, data: bytes) -> None:
    """Erase one unit, and write it again with its share of `data`, which goes at `start`."""
    flash, blank = world.flash, world.facts["nvm"]["blank"]
    begin, end = max(start, first), min(start + len(data), last)
    # A board keeps its copy of the unit outside the heap, so only what is not blank is held.
    used = last
    while used > end and flash[used - 1] == blank:
        used -= 1
    before, after = flash[first:begin], flash[end:used]
    _erase(first, last, blank)
    _program(first, before)
    _program(begin, memoryview(data)[begin - start : end - start])
    _program(end, after)
    world.advance((last - used) // _CHUNK * _PROGRAM_MICROSECONDS)


def _erase(first: int, last: int, blank: int) -> None:
    """Cells drift to 1 one by one. The ESP32, whose blank is 0, just drops its blob."""
    world.count_erase(f"nvm {first}")
    for stage in range(1, _ERASE_STAGES + 1):
        for at in range(first, last):
            if world.flash[at] != blank:
                half_way = blank and stage < _ERASE_STAGES
                world.flash[at] = world.flash[at] | 1 << (at + stage) % 8 if half_way else blank
        world.advance(_ERASE_MICROSECONDS // _ERASE_STAGES)


def _program(start: int, data: "bytes | bytearray | memoryview") -> None:
    for at, byte in enumerate(data, start):
        world.flash[at] = byte | 0x10 if world.flash_fault == "worn" and at % 7 == 0 else byte
        if at % _CHUNK == _CHUNK - 1:
            world.advance(_PROGRAM_MICROSECONDS)


nvm = _Nvm() if world.flash else None
