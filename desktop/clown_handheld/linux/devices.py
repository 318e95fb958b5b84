"""Opens Linux's GPIO and SPI devices through Blinka, and gives the remedy when that fails."""

import errno
import os
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from .. import ClownError

_JOIN_GROUPS = "run `sudo usermod -aG gpio,spi $USER`, and log in again"


def require_pins() -> None:
    """Refuse a computer on which Blinka would find no pins, or may not use them."""
    # Otherwise Blinka asks at each start whether to install a driver for NeoPixels.
    os.environ["BLINKA_SKIP_DEPENDENCY_CHECK"] = "1"
    computer = import_module("adafruit_blinka.agnostic").detector.board
    if computer.GENERIC_LINUX_PC or not computer.any_embedded_linux:
        raise ClownError("this computer has no pins that Blinka knows; try `clown play` instead")
    if not find_spec("gpiod"):
        raise ClownError('the pins need gpiod; in the clone, run: pip install ".[pi]"')
    chips = list(Path("/dev").glob("gpiochip*"))
    if not chips:
        raise ClownError("there is no /dev/gpiochip0; a container needs it passed in with --device")
    if not any(os.access(chip, os.R_OK | os.W_OK) for chip in chips):
        raise ClownError(f"no permission to use the pins; {_JOIN_GROUPS}")
    try:
        import_module("board")
    except (ImportError, RuntimeError) as error:  # Blinka's message names the missing driver.
        raise ClownError(f"Blinka cannot start: {' '.join(str(error).split())}") from error


def open_spi(*pins: Any, **named_pins: Any) -> Any:
    """Stand in for `busio.SPI`."""
    try:
        return import_module("busio").SPI(*pins, **named_pins)
    except PermissionError as error:
        raise ClownError(f"no permission to use SPI; {_JOIN_GROUPS}") from error
    except OSError as error:
        raise ClownError(
            "SPI is switched off; run `sudo raspi-config nonint do_spi 0`, and reboot"
        ) from error


def open_four_wire(spi: Any, *, chip_select: Any = None, **details: Any) -> Any:
    """Stand in for `fourwire.FourWire`. Linux drives CE0 itself, and lets nobody else have it."""
    if chip_select is getattr(import_module("board"), "CE0", None):
        chip_select = None
    try:
        return import_module("fourwire").FourWire(spi, chip_select=chip_select, **details)
    except OSError as error:
        if error.errno != errno.EBUSY:
            raise
        raise ClownError(
            "another program has the display's pins; if it is Clown, run"
            " `sudo systemctl stop clown`"
        ) from error
