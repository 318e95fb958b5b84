"""What outlives a power cut, and how it is written. docs/saves.md has the format."""

import struct

from engine import pack

from .play import KINDS, Play
from .status import report

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nvm import ByteArray

START = b"CLWN\x01"  # ends in the format's version
CRASHES_ALLOWED = 2


class Memory:
    """Holds the latest save in RAM too, so a crash resumes even where storage fails."""

    def __init__(
        self,
        storage: "ByteArray | None",
        settings: dict[str, str],
        typed: dict[str, str],
        crashes: int,
        packed_play: bytes,
    ) -> None:
        self._storage = storage
        self.settings = settings
        self.typed = typed  # in settings.toml, so that an edit can be noticed
        self.crashes = crashes
        self.packed_play = packed_play
        self._saved = self._block()

    def keep(self, play: Play | None) -> bool:
        """Take note of the position, and tell whether there is now something to write."""
        packed = _pack_play(play) if play and not play.game.over else b""
        set_aside = self.crashes >= CRASHES_ALLOWED
        if packed != self.packed_play and (packed or not set_aside):
            self.packed_play, self.crashes = packed, 0
        return self._block() != self._saved

    def write(self) -> None:
        """Wears the flash and stalls the chip, so it is for rare and quiet moments."""
        self._saved = self._block()
        if self._storage is not None:
            block = self._saved + checksum(self._saved)
            try:
                self._storage[: len(block)] = block
            except (OSError, RuntimeError, ValueError):
                report("The board refused to save, so a power cut will lose this game.")

    def blame(self) -> None:
        """After a crash. The saved game may be the cause, so it gets only so many tries."""
        if self.packed_play and self.crashes < CRASHES_ALLOWED:
            self.crashes += 1
            self.write()
            if self.crashes == CRASHES_ALLOWED:
                report("The saved game crashed twice, and is set aside.")

    def fields(self) -> list[bytes]:
        words = [_pack_words(self.settings), _pack_words(self.typed)]
        return words + [bytes([self.crashes]), self.packed_play]

    def _block(self) -> bytes:
        return START + b"".join([struct.pack("<H", len(field)) + field for field in self.fields()])


def checksum(data: bytes) -> bytes:
    """CRC-24/OPENPGP. Not every firmware has crc32, and 24 bits stay a small integer."""
    crc = 0xB704CE
    for byte in data:
        crc ^= byte << 16
        for _ in range(8):
            crc = crc << 1 ^ 0x1864CFB if crc & 0x800000 else crc << 1
    return crc.to_bytes(3, "big")


def _pack_words(values: dict[str, str]) -> bytes:
    return " ".join([f"{name}={values[name]}" for name in sorted(values)]).encode()


def _pack_play(play: Play) -> bytes:
    kinds = bytes([KINDS.index(kind) for kind in play.kinds])
    return struct.pack("<4HB", *(play.die.state + (len(kinds),))) + kinds + pack(play.game)
