"""Puts Clown on a CIRCUITPY drive and takes it off again, losing nothing of the owner's."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ... import ClownError
from ..drive import drive_files
from .checking import Firmware, read_firmware, require_recent, require_room, require_writable
from .finding import find_drive
from .planning import Plan, plan_install, plan_uninstall
from .room import clusters_used
from .survey import Survey

__all__ = ["clusters_used", "install", "uninstall"]


def install(drive: Path | None, *, dry_run: bool) -> None:
    """Every check comes before the first write. With no drive named, it is looked for."""
    drive = drive or find_drive()
    files = drive_files()
    with _plain_errors(drive):
        firmware = read_firmware(drive)
        require_recent(firmware)
        require_writable(drive)
        survey = Survey(drive, files)
        plan = plan_install(survey)
        require_room(survey, plan.steps)
        plan.remarks += _remarks_on_board(firmware, files)
        _carry_out(plan, drive, dry_run)
    if not plan.steps:
        print(f"Clown is up to date on {drive}.")
    elif not dry_run:
        print(f"Clown is installed on {drive}. Eject the drive before you unplug the board.")


def uninstall(drive: Path | None, *, dry_run: bool) -> None:
    drive = drive or find_drive()
    files = drive_files()
    with _plain_errors(drive):
        read_firmware(drive)  # any version will do, but it has to be a board
        require_writable(drive)
        plan = plan_uninstall(Survey(drive, files))
        _carry_out(plan, drive, dry_run)
    if not plan.steps:
        print(f"Clown is not on {drive}.")
    elif not dry_run:
        print(f"Clown is removed from {drive}. Eject the drive before you unplug the board.")


def _remarks_on_board(firmware: Firmware, files: dict[str, bytes]) -> list[str]:
    if f"hardware/boards/{firmware.board_id}.toml" in files:
        return []
    return [f"Clown does not know the board '{firmware.board_id}': name its pins in settings.toml."]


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
        raise ClownError(
            f"{error.filename or drive}: {error.strerror}; "
            "check the drive and its cable, then run this command again"
        ) from error
