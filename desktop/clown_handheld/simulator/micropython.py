"""The drive on real MicroPython, in a small heap. Nothing is drawn."""

import contextlib
import functools
import json
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from .. import ClownError
from ..boards import board_facts
from ..drive.files import drive_files
from ..script.handheld import Handheld
from ..script.status import Status, status_of

_HOW_TO_GET = (
    "MicroPython is missing: run `micromamba create -y -p DIR -c conda-forge micropython`,"
    " and put DIR/bin on the PATH"
)
_START = "from firmware.host import main; main()"
_MPY_MARK = b"M"  # the one byte in which its compiled files differ from CircuitPython's
_AMPLE_HEAP = 2**20
_TABLE_OF_NAMES = 15_360  # made beforehand; this much would hold 1,280 names of the drive's


class OutOfHeap(ClownError):
    """The drive, or the stand-ins beside it, found the heap full."""


def require_micropython() -> str:
    if path := shutil.which("micropython"):
        return path
    raise ClownError(_HOW_TO_GET)


class MicroPython(Handheld):
    """`heap_kib` is what the drive gets, above the stand-ins' own measured share."""

    def __init__(
        self,
        board_id: str = "pybadge",
        *,
        heap_kib: int | None,
        seed: int = 0,
        settings: bytes | None = None,
        compiled: bool = False,
        files: dict[str, bytes] | None = None,
    ) -> None:
        facts = board_facts(board_id, settings)
        super().__init__(facts)
        interpreter = require_micropython()
        self.serial = ""
        self.expects_notices = False
        self._folder = tempfile.TemporaryDirectory(prefix="clown-")
        files = files or drive_files(compiled=compiled)
        for name, data in (files | {"settings.toml": settings or b""}).items():
            path = Path(self._folder.name, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(_MPY_MARK + data[1:] if path.suffix == ".mpy" else data)
        heap = _AMPLE_HEAP if heap_kib is None else stand_ins_share(board_id) + heap_kib * 1024
        self._process = subprocess.Popen(
            [interpreter, "-X", f"heapsize={heap}", "-c", _START],
            cwd=Path(__file__).parent,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self._order(json.dumps([self._folder.name, facts, seed]))

    def status(self) -> Status:
        answer = self._ask("status")
        return status_of(answer["snapshot"]) | {"wakeups": answer["wakeups"]}

    def heap_used(self) -> int:
        """Bytes, after a collection."""
        return int(self._ask("heap")["used"])

    def allocated_while_waiting(self, milliseconds: int) -> int:
        self.now_ms += milliseconds
        return int(self._ask(f"watch {milliseconds}")["allocated"])

    def close(self) -> None:
        with contextlib.suppress(BrokenPipeError):
            self._process.communicate()
        self._folder.cleanup()

    def _run(self, milliseconds: int) -> None:
        self._order(f"wait {milliseconds}")

    def _set_button(self, button: str, down: bool) -> None:
        self._order(f"{'down' if down else 'up'} {button}")

    def _order(self, line: str) -> None:
        assert self._process.stdin
        with contextlib.suppress(BrokenPipeError):  # the next question will tell why
            print(line, file=self._process.stdin, flush=True)

    def _ask(self, question: str) -> dict[str, Any]:
        self._order(question)
        for line in self._process.stdout or ():
            if line.startswith("@"):
                answer: dict[str, Any] = json.loads(line[1:])
                return answer
            self.serial += line
            if line.startswith("Clown: ") and not self.expects_notices:
                raise self._failure("on MicroPython")
        raise self._failure("MicroPython stopped")

    def _failure(self, what: str) -> ClownError:
        out_of_heap = "MemoryError" in self.serial or "too little memory" in self.serial
        return (OutOfHeap if out_of_heap else ClownError)(f"{what}: {self.serial}")


@functools.cache
def stand_ins_share(board_id: str) -> int:
    with MicroPython(board_id, heap_kib=None) as board:
        return board.heap_used() - _TABLE_OF_NAMES
