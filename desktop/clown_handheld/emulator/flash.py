"""What the firmware did to the flash chip."""

from typing import NamedTuple


class FlashWrite(NamedTuple):
    """One erase or one programmed page: where it began, and what the chip then held there."""

    address: int
    data: bytes

    def apply(self, parts: dict[int, bytearray]) -> None:
        """Make the same change in copies of some parts of the flash, given by their addresses."""
        for start, part in parts.items():
            first = max(self.address, start)
            end = min(self.address + len(self.data), start + len(part))
            if first < end:
                part[first - start : end - start] = self.data[
                    first - self.address : end - self.address
                ]
