"""The microcontroller itself: its noise, and what it is."""

import os
import sys

import board
import supervisor

_NOISE_BYTES = 8


class Chip:
    def noise(self) -> bytes:
        """Return some random bytes, or none if the chip has no source of them."""
        try:
            return os.urandom(_NOISE_BYTES)
        except NotImplementedError:
            return b""

    def restart(self) -> None:
        """Run code.py again with an empty heap."""
        supervisor.reload()

    def describe(self) -> tuple[str, str]:
        """Return the board's id and the firmware's version."""
        return board.board_id, ".".join(str(part) for part in sys.implementation.version[:3])
