"""Puts Clown on a CIRCUITPY drive and takes it off again, losing nothing of the owner's."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from .. import ClownError
from ..drive.files import drive_files, drive_files_or_source
from ..drive.mpy import FIRMWARE_VERSIONS
from .finding import find_drive
from .firmware import Firmware, advice_on_firmware, read_firmware, require_recent
from .permissions import read_only, require_writable, require_writable_places
from .planning import Plan, plan_install, plan_uninstall
from .room import require_fit, require_room
from .settings import check_settings, find_settings, remarks_on_misnamed_files
from .suitability import remarks_on_board, require_suitable
from .survey import Survey

_EJECT = "Eject the drive before you unplug the board."


def install(drive: Path | None, *, dry_run: bool, source: bool = False) -> None:
    """Write or update Clown on a drive, or on the one that is found. All checks come first."""
    drive = drive or find_drive()
    with _plain_errors(drive):
        firmware = read_firmware(drive)
        require_suitable(firmware.board_id, firmware.chip)
        require_recent(firmware)
        require_writable(drive)
        settings = find_settings(drive)
        faults = check_settings(firmware.board_id, settings)
        files, remarks = _files_for(firmware, settings, source)
        require_fit(firmware.board_id, files)
        survey = Survey(drive, drive_files(), files)
        plan = plan_install(survey, files, firmware.major)
        require_room(survey, plan.steps)
        faults += remarks_on_misnamed_files(survey)
        faults += remarks_on_board(firmware.board_id) + advice_on_firmware(firmware)
        all_is_well = "All is well with the board, its firmware and its settings."
        plan.remarks += remarks + (faults or [all_is_well])
        _carry_out(plan, drive, dry_run)
    if not plan.steps:
        _say(f"Clown is up to date on {drive}.", sys.stdout)
    elif not dry_run:
        _say(f"Clown is installed on {drive}. {_EJECT}", sys.stdout)


def uninstall(drive: Path | None, *, dry_run: bool) -> None:
    """Remove Clown from a drive, or from the one that is found."""
    drive = drive or find_drive()
    with _plain_errors(drive):
        firmware = read_firmware(drive)  # any version will do, but it has to be a board
        require_writable(drive)
        compiled, _ = drive_files_or_source(None, compiled=True)
        plan = plan_uninstall(Survey(drive, drive_files(), compiled), firmware.major)
        _carry_out(plan, drive, dry_run)
    if not plan.steps:
        _say(f"Clown is not on {drive}.", sys.stdout)
    elif not dry_run:
        _say(f"Clown is removed from {drive}. {_EJECT}", sys.stdout)


def _files_for(
    firmware: Firmware, settings: Path | None, source: bool
) -> tuple[dict[str, bytes], list[str]]:
    """Return the files that this board needs, and a remark if they could not be compiled."""
    loads_ours = firmware.major in FIRMWARE_VERSIONS
    files, remarks = drive_files_or_source(
        firmware.board_id, compiled=loads_ours and not source, settings=settings
    )
    if not loads_ours and not source:
        remarks.append(
            "Clown comes as source, which starts more slowly: "
            f"it does not know the compiled format of CircuitPython {firmware.major}."
        )
    return files, remarks


def _carry_out(plan: Plan, drive: Path, dry_run: bool) -> None:
    require_writable_places(drive, plan.steps)
    for number, step in enumerate(plan.steps, start=1):
        if dry_run:
            _say(f"Would {step}", sys.stdout)
        else:
            _say(f"[{number}/{len(plan.steps)}] {step}", sys.stderr)
            step.apply(drive)
    for line in plan.remarks if dry_run else plan.outcomes + plan.remarks:
        _say(line, sys.stdout)


def _say(line: str, stream: TextIO) -> None:
    """Print a line. If its reader has gone, as `head` does, the work goes on in silence."""
    try:
        print(line, file=stream, flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


@contextmanager
def _plain_errors(drive: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno == errno.EROFS:  # Linux locks a drive as soon as it meets damage
            raise read_only(drive) from error
        remedy = "check the drive and its cable"
        if isinstance(error, PermissionError):
            remedy = "unlock it, or close the program that has it open"
        elif error.errno == errno.ENOSPC:
            remedy = "delete some files and empty the trash"
        raise ClownError(
            f"{error.filename or drive}: {error.strerror}; {remedy}, then run this command again"
        ) from error
