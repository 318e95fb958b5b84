"""Runs one screen after another, and starts afresh after a crash."""

import gc
import sys
import traceback

from . import status
from .memory import Memory
from .scene import Scene
from .toy import Leave, Toy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.device import Device


# The heap holds one screen at a time, and nothing that only a start needs.
_PASSING = """
clown.screens clown.boot clown.restore clown.settings engine.unpacking
hardware.parts hardware.display hardware.wiring hardware.settings_file
"""


class Handheld:
    def __init__(self, device: "Device", scene: Scene, memory: Memory, screen: str) -> None:
        self._device = device
        self._scene = scene
        self._memory = memory
        self._screen = screen

    def run(self) -> None:
        """Returns only if there can be no game."""
        screen = self._screen
        while screen:
            try:
                toy = status.toy = status.toy or self._new_toy()
                toy.enter(screen)
                self._unload()
                screen = __import__("clown.screens." + screen, None, None, ["run"]).run(toy)
            except Leave as leave:
                screen = leave.args[0]
            except Exception as error:  # not Ctrl-C, which must reach the REPL
                screen = self._recover(error, screen)

    def _new_toy(self) -> Toy:
        from .restore import saved_play

        return Toy(self._device, self._scene, self._memory, saved_play(self._memory))

    def _recover(self, error: Exception, screen: str) -> str:
        self._device.speaker.off()
        status.toy = None
        self._unload()  # first, as the error may be a full heap
        traceback.print_exception(error)
        status.report(f"Crashed with {type(error).__name__}.")
        if screen == "oops":
            status.give_up(
                self._device, ["It cannot go on. Switch off and on, or copy Clown again."]
            )
            return ""
        self._memory.blame()
        return "oops"

    def _unload(self) -> None:
        self._scene.clear()
        for passing in _PASSING.split():
            for name in [name for name in sys.modules if name.startswith(passing)]:
                # Emptied too, or one stale pointer would keep it and all its imports in the heap.
                getattr(sys.modules.pop(name), "__dict__", {}).clear()
            package, module = passing.split(".")
            if hasattr(sys.modules[package], module):
                delattr(sys.modules[package], module)
        gc.collect()
