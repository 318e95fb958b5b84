"""Boots a drive on MicroPython, and takes orders on standard input whenever the clock stops.

The first line is JSON: the drive's folder, the board's facts and a seed.
Each later line is an order. An answer is one line of JSON after "@"; other lines are serial output.
"""

import builtins
import gc
import json
import os
import sys

from . import MODULES, chip
from .world import World

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_NAMES_FOR_A_LARGE_TABLE = 2550  # with one more, it makes room for 2,560 further names
_open = open


class _Folder:
    """The drive is the current folder."""

    def open(self, path: str, mode: str) -> "Any":
        return _open("./" + path, mode)

    def listdir(self, path: str) -> list[str]:
        return os.listdir("./" + path)

    def overwrite(self, path: str, offset: int, data: bytes) -> None:
        with _open("./" + path, "r+b") as file:
            file.seek(offset)
            file.write(data)

    def size(self, path: str) -> int | None:
        status = os.stat("./" + path)
        return None if status[0] & 0x4000 else status[6]


class _Host:
    def __init__(self, world: World) -> None:
        self._world = world
        self._watched_from = 0

    def take_orders(self) -> None:
        if self._watched_from:
            allocated = _in_use() - self._watched_from
            print("@", json.dumps({"allocated": allocated}))
            self._watched_from = 0
            gc.enable()
        world = self._world
        while True:
            order, _, argument = sys.stdin.readline().strip().partition(" ")
            if order in ("wait", "watch"):
                world.stop_at = world.now + int(argument) * 1000
                if order == "watch":  # with nothing collected, what is in use only grows
                    gc.collect()
                    gc.disable()
                    self._watched_from = _in_use()
                return
            if order in ("down", "up"):
                world.set_button(argument, order == "down")
            elif order == "status":
                status: Any = sys.modules.get("clown.status")
                snapshot = status and status.snapshot()
                print("@", json.dumps({"snapshot": snapshot, "wakeups": world.wakeups}))
            elif order == "heap":
                gc.collect()
                print("@", json.dumps({"used": _in_use()}))
            else:
                sys.exit()


def _in_use() -> int:
    return gc.mem_alloc()  # type: ignore[attr-defined, no-any-return]


def _grow_table_of_names() -> None:
    """It doubles in one piece, for which a used heap has room only by luck.

    The stand-ins' names would bring that moment on, so the table gets its full size beforehand.
    """
    for number in range(_NAMES_FOR_A_LARGE_TABLE):
        hasattr(chip, str(number))
        if number % 50 == 0:  # so that the garbage leaves no gaps
            gc.collect()


def main() -> None:
    root, facts, seed = json.loads(sys.stdin.readline())
    world = chip.world = World(facts, seed)
    world.drive, world.print = _Folder(), print
    world.print_exception = sys.print_exception  # type: ignore[attr-defined]
    world.on_stop = _Host(world).take_orders
    stand_ins = {name: __import__("firmware." + name, None, None, ["_"]) for name in MODULES}
    stand_ins["sys"].modules = sys.modules  # type: ignore[attr-defined]
    sys.modules.update({name: stand_ins[name] for name in MODULES if name not in facts["lacks"]})
    del stand_ins
    _grow_table_of_names()
    os.chdir(root)
    sys.path[:] = ["", "lib"]
    builtins.open = sys.modules["firmware.files"].File
    world.on_stop()  # before the drive, so that the stand-ins' own share can be measured
    # A board collects after each import and before each step by which its heap grows.
    gc.threshold(16384)  # type: ignore[attr-defined]
    execfile("code.py", {"__name__": "__main__"})  # type: ignore[name-defined]  # noqa: F821
