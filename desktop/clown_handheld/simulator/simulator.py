"""The drive on CPython, with pictures. It runs in a thread, but only while the caller waits."""

import contextlib
import inspect
import sys
import threading
import traceback
from types import FrameType

from PIL import Image

from .. import ClownError
from ..boards import board_facts
from ..drive.files import SPARE, drive_files
from ..drive.importer import DRIVE_PREFIX
from ..script.handheld import PRESS_MS, Watchable
from ..script.status import Status, status_of, status_without_game
from .canvas import Canvas
from .firmware.world import Fingers, Reload, World
from .loader import Drive, Loader

DEEPEST_STACK = 15  # a board's ends at about 22 small frames
_ON_HEAP = inspect.CO_COROUTINE  # its frame takes nothing of the stack that ends so soon


class _Halt(BaseException):
    """Stops the drive's code from outside. It is no Exception, so the drive cannot recover."""


class Simulator(Watchable):
    """Power comes on with the first wait, so `world` and `drive` can be prepared before it."""

    def __init__(
        self,
        board_id: str = "pybadge",
        *,
        seed: int = 0,
        settings: bytes | None = None,
        draw: bool = True,
        touch: bool = False,
    ) -> None:
        facts = board_facts(board_id, settings)
        super().__init__(facts)
        files = drive_files()
        self.drive = Drive(files | ({} if settings is None else {"settings.toml": settings}))
        self.serial = ""
        self.watches_stack = False  # which makes a run seven times as slow
        self.depths: dict[str, int] = {}  # the deepest call of each function, by its name
        self.ended_with: BaseException | None = None
        self.world = world = World(facts, seed)
        world.fingers = Fingers() if touch else None
        self.flash = world.flash
        self.spare = self.drive.files[SPARE] = bytearray(files[SPARE])  # type: ignore[assignment]
        self.canvas = Canvas(world)
        world.drive, world.canvas = self.drive, self.canvas if draw else None
        world.print, world.print_exception = self._print, self._print_exception
        world.on_stop = self._hand_back
        self.loader: Loader | None = None
        self._thread: threading.Thread | None = None
        self._drive_may_run, self._caller_may_run = threading.Semaphore(0), threading.Semaphore(0)
        self._cutting = False

    def status(self) -> Status:
        world, panel = self.world, self.canvas.panel
        offered = self.loader and self.loader.modules.get("clown.status")
        snapshot = getattr(offered, "snapshot", None)  # the module may be half loaded
        status = status_of(snapshot and snapshot())
        if self.shows_console():
            notices = status_without_game("console", self.serial)["notices"]
            status |= {"screen": "console", "notices": notices}
        return status | {
            "backlight": world.backlight,
            "amplifier": world.amplifier(),
            "bus_bytes": panel.bus_bytes,
            "changed_pixels": panel.changed_pixels,
            "refreshes": self.canvas.refreshes,
            "wakeups": world.wakeups,
            "erases": world.erases,
        }

    def screenshot(self) -> Image.Image:
        if self.shows_console():
            return Image.fromarray(self.canvas.console(self.serial))
        return Image.fromarray(self.canvas.panel.rgb())

    def set_battery(self, millivolts: int) -> None:
        self.world.millivolts = millivolts

    def touch(self, x: int, y: int, down: bool, finger: int = 0) -> None:
        """Put a finger on the panel, or lift it."""
        assert self.world.fingers
        self.world.fingers.events.append((finger, x, y, down))

    def tap(self, x: int, y: int, milliseconds: int = PRESS_MS) -> None:
        self.touch(x, y, True)
        self.wait(milliseconds)
        self.touch(x, y, False)

    def touchable_size(self) -> tuple[int, int] | None:
        return self.screenshot().size if self.world.fingers else None

    def power_cut(self) -> None:
        if self._thread:
            self._cutting = True
            self._drive_may_run.release()
            self._thread.join()
        self._drive_may_run, self._caller_may_run = threading.Semaphore(0), threading.Semaphore(0)
        self._thread = self.loader = self.ended_with = None
        self._cutting, self.serial = False, ""
        self.canvas.panel.switch(on=False)
        self.world.power_on()

    def close(self) -> None:
        self.power_cut()

    def shows_console(self) -> bool:
        return bool(self.serial) and (
            self.world.console or (not self.world.backlight and not self.canvas.refreshes)
        )

    def _set_button(self, button: str, down: bool) -> None:
        self.world.set_button(button, down)

    def _run(self, milliseconds: int) -> None:
        self.world.stop_at = self.world.now + milliseconds * 1000
        if not self.ended_with:
            if self._thread:
                self._drive_may_run.release()
            else:
                self._thread = threading.Thread(target=self._power_on, daemon=True)
                self._thread.start()
            self._caller_may_run.acquire()
        if self.ended_with:
            raise ClownError(f"code.py ended with {self.ended_with!r}") from self.ended_with

    def _power_on(self) -> None:
        try:
            sys.settrace(self._watch_stack if self.watches_stack else None)
            while True:
                self.loader = Loader(self.world)
                with contextlib.suppress(Reload):
                    self.loader.run_code_py()
                    raise _Halt("it ran to its end")
                self.world.power_on(has_reloaded=True)
        except BaseException as error:
            self.ended_with = error
        self._caller_may_run.release()

    def _hand_back(self) -> None:
        if not self._cutting:
            self._caller_may_run.release()
            self._drive_may_run.acquire()
        if self._cutting:
            raise _Halt("the power was cut")

    def _watch_stack(self, frame: FrameType, _event: str, _argument: object) -> None:
        if frame.f_code.co_filename.startswith(DRIVE_PREFIX):
            depth = 0
            caller: FrameType | None = frame
            while caller:
                code = caller.f_code
                depth += code.co_filename.startswith(DRIVE_PREFIX) and not code.co_flags & _ON_HEAP
                caller = caller.f_back
            name = frame.f_code.co_name
            self.depths[name] = max(self.depths.get(name, 0), depth)
            if depth > DEEPEST_STACK:
                raise _Halt(f"{name} is {depth} calls deep, over the limit of {DEEPEST_STACK}")

    def _print(self, *values: object) -> None:
        text = " ".join(map(str, values)) + "\n"
        self.serial += text
        if self.on_serial:
            self.on_serial(text)

    def _print_exception(self, error: BaseException) -> None:
        self._print("".join(traceback.format_exception(error)).rstrip())
