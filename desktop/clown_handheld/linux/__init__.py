"""`clown run`: the drive on a Raspberry Pi, through Blinka. See docs/raspberry-pi.md."""

import contextlib
import io
import signal
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from platformdirs import user_state_path

from .. import ClownError
from ..drive.importer import Importer
from .devices import require_pins
from .drive import files_for, settings_for
from .nvm import FileNvm


class _SwitchedOff(BaseException):
    """Ends the drive's loop. It is no Exception, so the drive does not take it for a crash."""


def run(kit: str | None, settings: Path | None, state: Path | None) -> None:
    """Play until Ctrl-C or a SIGTERM, and then save and turn the backlight off."""
    require_pins()
    files = files_for(settings_for(kit, settings))
    nvm = FileNvm((state or user_state_path("clown") / "linux") / "nvm.bin")

    from .firmware import importer_for  # Blinka's modules load only where there are pins.

    device, app = _start(importer_for(files, nvm, _sleep_until_switched_off()))
    with contextlib.redirect_stdout(sys.stderr):  # All that the drive prints is a notice.
        try:
            app.run()
            raise ClownError("the game cannot go on")
        except _SwitchedOff:
            app.save()
        finally:
            device.backlight(0)


def _start(importer: Importer) -> tuple[Any, Any]:
    """Do what code.py does. If there can be no game, the drive's notices become the error."""
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        try:
            device = importer.load("hardware.device").Device()
            app = importer.load("clown.startup.boot").start(device)
        except _SwitchedOff:
            raise KeyboardInterrupt from None
    if not app:
        raise ClownError(" ".join(printed.getvalue().replace("Clown: ", "").split()))
    sys.stderr.write(printed.getvalue())
    return device, app


def _sleep_until_switched_off() -> Callable[[float], None]:
    """Return the drive's `time.sleep`. A signal stops the drive there, between two passes."""
    signals: list[int] = []
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda number, _: signals.append(number))

    def sleep(seconds: float) -> None:
        time.sleep(seconds)
        if signals:
            signals.clear()
            raise _SwitchedOff

    return sleep
