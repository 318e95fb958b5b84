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


class Handheld:
    def __init__(self, device: "Device", scene: Scene) -> None:
        self._device = device
        self._scene = scene
        self._memory = Memory(device.chip.storage, device.settings, device.problems)

    def run(self) -> None:
        """Returns only if there can be no game."""
        screen = self._first_screen()
        while screen:
            try:
                toy = status.toy = status.toy or Toy(self._device, self._scene, self._memory)
                toy.enter(screen)
                self._unload_screen()
                screen = __import__("clown.screens." + screen, None, None, ["run"]).run(toy)
            except Leave as leave:
                screen = leave.args[0]
            except Exception as error:  # not Ctrl-C, which must reach the REPL
                screen = self._recover(error, screen)

    def _first_screen(self) -> str:
        device = self._device
        testing = self._memory.settings["self_test"] == "on"
        if "A" not in device.buttons.names and not testing:
            advice = 'has no button A yet. Set CLOWN_BUTTON_A = "PIN" in settings.toml.'
            status.give_up(device, device.problems + [f"{device.chip.describe()[0]} {advice}"])
            return ""
        for problem in device.problems:
            status.report(problem)
        if device.problems:
            return "notices"
        return "self_test" if testing else "title"

    def _recover(self, error: Exception, screen: str) -> str:
        self._device.speaker.off()
        status.toy = None
        self._unload_screen()  # first, as the error may be a full heap
        traceback.print_exception(error)
        status.report(f"Crashed with {type(error).__name__}.")
        if screen == "oops":
            status.give_up(self._device, ["It cannot go on. Switch off and on, or copy Clown again."])
            return ""
        self._memory.blame()
        return "oops"

    def _unload_screen(self) -> None:
        """The heap holds one screen's code and pictures, not all of them."""
        self._scene.clear()
        for name in list(sys.modules):
            if name.startswith("clown.screens"):
                del sys.modules[name]
        sys.modules["clown"].screens = None  # type: ignore[attr-defined]
        gc.collect()
