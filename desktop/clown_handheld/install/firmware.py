"""Reads which firmware a board has, and tells whether it will do."""

import re
from pathlib import Path
from typing import NamedTuple

from .. import ClownError
from ..textfile import decoded, read_small_file
from .paths import BOOT_OUT

Version = tuple[int, ...]

OLDEST_FIRMWARE = (9, 2)
OLDEST_ON_RP2350 = (9, 2, 1)

_DOWNLOADS = "circuitpython.org/downloads"


class Firmware(NamedTuple):
    version: Version  # of three numbers
    board_id: str
    chip: str  # in lower case, or empty if it is not named

    @property
    def major(self) -> int:
        return self.version[0]


class KnownFault(NamedTuple):
    board_id: str
    first: Version
    mended_in: Version
    effect: str


_KNOWN_FAULTS = (
    KnownFault(
        "adafruit_feather_esp32s3_reverse_tft",
        first=(10, 1, 1),
        mended_in=(10, 1, 4),
        effect="can leave this board's screen blank or sideways",
    ),
    KnownFault(
        "raspberry_pi_pico_w",
        first=OLDEST_FIRMWARE,
        mended_in=(9, 2, 5),
        effect="leaves this board so little heap that a large game can run out of it",
    ),
)


def read_firmware(drive: Path) -> Firmware:
    """Return what the board wrote about itself when it last started."""
    if not drive.is_dir():
        raise ClownError(f"{drive} is not a drive or folder")
    boot_out = drive / BOOT_OUT
    text = decoded(read_small_file(boot_out)) if boot_out.is_file() else ""
    version = re.search(r"CircuitPython (\d{1,4})\.(\d{1,4})(?:\.(\d{1,4}))?", text)
    if not version:
        raise ClownError(
            f"{drive} is not a CircuitPython board: it has no {BOOT_OUT} that names a version"
        )
    board_id = re.search(r"Board ID: *(\S+)", text)
    chip = re.search(r"CircuitPython .* with (\S+)", text)
    return Firmware(
        tuple(map(int, version.groups("0"))),
        board_id[1] if board_id else "unnamed",
        chip[1].lower() if chip else "",
    )


def require_recent(firmware: Firmware) -> None:
    """Refuse firmware that is too old."""
    oldest: Version = OLDEST_FIRMWARE
    why = ""
    if firmware.chip.startswith("rp2350"):
        oldest, why = OLDEST_ON_RP2350, " on an RP2350, where saving can otherwise end in safe mode"
    if firmware.version < oldest:
        raise ClownError(
            f"the board has CircuitPython {_dotted(firmware.version[: len(oldest)])} and Clown "
            f"needs {_dotted(oldest)} or newer{why}; get it from {_DOWNLOADS}"
        )


def advice_on_firmware(firmware: Firmware) -> list[str]:
    """Advise against firmware that is known to have a fault on this board."""
    return [
        f"CircuitPython {_dotted(firmware.version)} {fault.effect}. "
        f"Get {_dotted(fault.mended_in)} or newer from {_DOWNLOADS}."
        for fault in _KNOWN_FAULTS
        if fault.board_id == firmware.board_id and fault.first <= firmware.version < fault.mended_in
    ]


def _dotted(version: Version) -> str:
    return ".".join(map(str, version))
