"""`clown play`: a handheld in a window or under a script, with its flash kept in a folder."""

import secrets
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_state_path

from . import ClownError
from .boards import BOARDS
from .drive.files import drive_files
from .outfile import Kind, write_file
from .script.handheld import Watchable
from .script.steps import run_script
from .simulator.simulator import Simulator
from .textfile import read_small_file

_NVM_SIZES = {facts["nvm"]["size"] for facts in BOARDS.values()}


def play(
    board: str, seed: int | None, settings: Path | None, state: Path | None, script: Path | None
) -> None:
    if seed is None:
        seed = 0 if script else secrets.randbits(31)
    if not state and not script:
        state = user_state_path("clown") / board
    typed = read_small_file(settings) if settings else None
    simulator = Simulator(board, seed=seed, settings=typed, touch=True)
    with _switched_on(simulator, state) as keep_flash:
        if script:
            run_script(simulator, script)
        else:
            from .simulator.window import open_window  # pygame is slow to load

            simulator.world.flash_is_file = True
            open_window(simulator, keep_flash)


def play_on_firmware(
    image: Path,
    board: str | None,
    seed: int | None,
    settings: Path | None,
    state: Path | None,
    script: Path,
    *,
    compiled: bool,
) -> None:
    from .emulator.emulator import Emulator  # which needs the extra
    from .emulator.firmware import read_firmware

    firmware = read_firmware(image, board)
    typed = read_small_file(settings) if settings else None
    files = drive_files(firmware.board_id, compiled=compiled, settings=settings)
    emulator = Emulator(firmware, files, seed=seed or 0, settings=typed)
    with _switched_on(emulator, state):
        run_script(emulator, script)


@contextmanager
def _switched_on(handheld: Watchable, state: Path | None) -> Iterator[Callable[[], None]]:
    with handheld:
        handheld.on_serial = sys.stderr.write
        parts = {"nvm.bin": handheld.flash, "spare.bin": handheld.spare}
        files = [_FlashFile(part, state / name) for name, part in parts.items()] if state else []

        def keep() -> None:
            for file in files:
                file.keep()

        try:
            yield keep
        finally:
            keep()


class _FlashFile:
    """Keeps a part of the flash in a file, and starts it off with what that file holds."""

    def __init__(self, flash: bytearray, path: Path) -> None:
        self._flash, self._path = flash, path
        stored = read_small_file(path) if path.exists() else b""
        flash[: len(stored)] = stored[: len(flash)]
        self._beyond = stored[len(flash) :]  # from a board with more flash
        self._kept: bytes | None = None
        self.keep()  # A folder that cannot be written to should fail before the game.

    def keep(self) -> None:
        if self._kept == bytes(self._flash):
            return
        self._kept = bytes(self._flash)
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise ClownError(f"cannot write {self._path}: {error.strerror}") from error
        write_file(self._path, self._kept + self._beyond, Kind("a board's flash", self._is_ours))

    def _is_ours(self, old: bytes) -> bool:
        return len(old) in {len(self._flash), *_NVM_SIZES} or old.startswith(b"CLWN")
