"""Puts Clown on a CIRCUITPY drive and takes it off again, losing nothing of the owner's."""

import errno
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .. import ClownError
from ..boards import SUPPORTED
from ..drive.files import drive_files, drive_files_or_source
from ..drive.mpy import FIRMWARE_VERSIONS
from .checking import (
    Firmware,
    read_firmware,
    read_only,
    require_fit,
    require_recent,
    require_room,
    require_writable,
)
from .finding import find_drive
from .planning import Plan, plan_install, plan_uninstall
from .room import clusters_used
from .settings import find_settings, remarks_on_settings
from .survey import Survey

__all__ = ["clusters_used", "install", "require_fit", "uninstall"]


def install(drive: Path | None, *, dry_run: bool, source: bool = False) -> None:
    """Every check comes before the first write. With no drive named, it is looked for."""
    drive = drive or find_drive()
    with _plain_errors(drive):
        firmware = read_firmware(drive)
        require_recent(firmware)
        require_writable(drive)
        files, remarks = _files_for(firmware, drive, source)
        require_fit(firmware.board_id, files)
        survey = Survey(drive, drive_files() | files)
        plan = plan_install(survey, files, firmware.version[0])
        require_room(survey, plan.steps)
        plan.remarks += remarks + remarks_on_settings(survey, firmware.board_id)
        _carry_out(plan, drive, dry_run)
    if not plan.steps:
        print(f"Clown is up to date on {drive}.")
    elif not dry_run:
        print(f"Clown is installed on {drive}. Eject the drive before you unplug the board.")


def uninstall(drive: Path | None, *, dry_run: bool) -> None:
    drive = drive or find_drive()
    with _plain_errors(drive):
        firmware = read_firmware(drive)  # any version will do, but it has to be a board
        require_writable(drive)
        files, _ = _files_for(firmware, drive, source=False)
        plan = plan_uninstall(Survey(drive, drive_files() | files), firmware.version[0])
        _carry_out(plan, drive, dry_run)
    if not plan.steps:
        print(f"Clown is not on {drive}.")
    elif not dry_run:
        print(f"Clown is removed from {drive}. Eject the drive before you unplug the board.")


def _files_for(firmware: Firmware, drive: Path, source: bool) -> tuple[dict[str, bytes], list[str]]:
    """What this board needs, and remarks on that."""
    board_id, major = firmware.board_id, firmware.version[0]
    loads_ours = major in FIRMWARE_VERSIONS
    files, remarks = drive_files_or_source(
        board_id, compiled=loads_ours and not source, settings=find_settings(drive)
    )
    if not loads_ours and not source:
        remarks.append(
            "Clown comes as source, which starts more slowly: "
            f"it does not know the compiled format of CircuitPython {major}."
        )
    if board_id not in SUPPORTED:
        remarks.append(
            f"Clown does not know the board '{board_id}': name its pins in settings.toml."
        )
    return files, remarks


def _carry_out(plan: Plan, drive: Path, dry_run: bool) -> None:
    for number, step in enumerate(plan.steps, start=1):
        if dry_run:
            print(f"Would {step}")
        else:
            print(f"[{number}/{len(plan.steps)}] {step}", file=sys.stderr)
            step.apply(drive)
    for line in plan.remarks if dry_run else plan.outcomes + plan.remarks:
        print(line)


@contextmanager
def _plain_errors(drive: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno == errno.EROFS:  # Linux locks a drive as soon as it meets damage
            raise read_only(drive) from error
        raise ClownError(
            f"{error.filename or drive}: {error.strerror}; "
            "check the drive and its cable, then run this command again"
        ) from error
