"""Where a save is written. The rule: never erase the newest copy while there is another place.

While a computer holds the drive, most chips have no other place. docs/saves.md gives the odds.
"""

from micropython import const

from hardware.storage import LARGEST_COPY, PIECE

from .blocks import HEADER, Copy, pack_block

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.storage import Page, Spare

# So many free bytes let a full gallery and a game be appended before a calm moment comes.
_RESERVE = const(1024)
_STORAGE_ERRORS = (OSError, RuntimeError, ValueError)


class Store:
    """`saved` is the newest copy, and `newest` the place that has it."""

    def __init__(
        self, places: "list[Page | Spare]", newest: "Page | Spare | None", saved: Copy
    ) -> None:
        self._places = places
        self._newest = newest
        self.saved = saved
        # Every write is put together here, as a game may leave the heap no gap of this size.
        self._buffer = memoryview(bytearray(LARGEST_COPY))

    def is_quick(self) -> bool:
        """Tell whether this board can save after every move."""
        return self._places[0].appends or self._places[0].is_atomic

    def is_safe(self) -> bool:
        """Tell whether a second copy would outlive a power cut in the middle of a write."""
        return len(self._places) > 1 and self._places[1].is_writable()

    def needs_copying(self) -> bool:
        """Tell whether only the drive has the newest copy, where a computer could replace it."""
        spare_is_newest = len(self._places) > 1 and self._newest is self._places[1]
        return not self.is_safe() and spare_is_newest

    def is_nearly_full(self) -> bool:
        """Tell whether appending will soon need an erase."""
        page = self._places[0]
        return page.appends and page.size - self.saved.end < _RESERVE

    def write_quickly(self, entries: dict[str, bytes]) -> bool:
        """Save without stalling the chip. Return False if that cannot be done now."""
        page, saved = self._places[0], self.saved
        if page.is_atomic:
            return self._replace(page, entries)
        if not page.appends or self._newest not in (page, None):
            return False
        changed = {name: data for name, data in entries.items() if saved.entries.get(name) != data}
        size = pack_block(changed, saved.serial + 1, self._buffer, b"" if saved.end else HEADER)
        if not (0 < size <= page.size - saved.end and self._append(page, size)):
            return False
        self._newest, self.saved = page, Copy(entries, saved.serial + 1, saved.end + size)
        return True

    def write(self, entries: dict[str, bytes]) -> bool:
        """Write a whole copy, which stalls the chip. Return False if every place refused."""
        first = self._places[0]
        if first.is_atomic:
            return self._replace(first, entries)
        older = [place for place in self._places if place is not self._newest]
        for place in older + ([self._newest] if self._newest else []):
            if place.is_writable() and self._replace(place, entries):
                if first.appends and place is not first:
                    self._replace(first, entries)  # It is safe now to make room for appending.
                return True
        return False

    def _replace(self, place: "Page | Spare", entries: dict[str, bytes]) -> bool:
        """A copy counts as the newest only once it has been read back."""
        serial = self.saved.serial + 1
        size = pack_block(entries, serial, self._buffer)
        if not 0 < size <= place.size:
            return False
        if place is self._newest:  # Should this fail, nothing may be appended to its remains.
            self.saved.end = place.size
        try:
            place.replace(self._buffer, size)
            if not self._reads_back(place, 0, size):
                return False
        except _STORAGE_ERRORS:
            return False
        self._newest, self.saved = place, Copy(entries, serial, size)
        return True

    def _append(self, page: "Page | Spare", size: int) -> bool:
        end = self.saved.end
        try:
            return page.append(end, self._buffer[:size]) and self._reads_back(page, end, size)
        except _STORAGE_ERRORS:
            return False

    def _reads_back(self, place: "Page | Spare", offset: int, size: int) -> bool:
        for start in range(0, size, PIECE):
            piece = bytes(self._buffer[start : min(start + PIECE, size)])
            if place.read(offset + start, len(piece)) != piece:
                return False
        return True
