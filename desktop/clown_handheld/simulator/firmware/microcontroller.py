"""`nvm` is written as the chips do it, in stages that take time, so power can fail in any."""

from .chip import Pin as Pin
from .chip import world

_ERASE_MICROSECONDS = 50_000
_ERASE_STAGES = 5
_PROGRAM_MICROSECONDS = 100  # for each chunk
_CHUNK = 16


class _Nvm:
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
        unit = world.facts["nvm"]["erase_unit"]
        for first in range(start - start % unit, start + len(data), unit):
            self._rewrite(first, unit, start, data)

    def _rewrite(self, first: int, unit: int, start: int, data: bytes) -> None:
        flash, end, blank = world.flash, start + len(data), world.facts["nvm"]["blank"]
        # A board keeps its copy of the block outside the heap, so only what is not blank is held.
        last = first + unit
        while last > end and flash[last - 1] == blank:
            last -= 1
        before, after = flash[first:start], flash[end:last]
        appending = all(flash[at] == 0xFF for at in range(start, end))
        if not (appending and world.facts["platform"].startswith("RP2")):
            self._erase(first, unit, blank)
        for at in range(first, first + unit):
            if at < start:
                byte = before[at - first]
            elif at < end:
                byte = data[at - start]
            else:
                byte = after[at - end] if at < last else blank
            flash[at] = byte | 0x10 if world.flash_fault == "worn" and at % 7 == 0 else byte
            if at % _CHUNK == _CHUNK - 1:
                world.advance(_PROGRAM_MICROSECONDS)

    def _erase(self, first: int, unit: int, blank: int) -> None:
        world.erases += 1
        for stage in range(1, _ERASE_STAGES + 1):
            for at in range(first, first + unit):
                if world.flash[at] != blank:
                    # Cells drift to 1 one by one. The ESP32 just drops its blob.
                    half_way = blank and stage < _ERASE_STAGES
                    world.flash[at] = world.flash[at] | 1 << (at + stage) % 8 if half_way else blank
            world.advance(_ERASE_MICROSECONDS // _ERASE_STAGES)


nvm = _Nvm() if world.flash else None
