"""Runs in the browser, on MicroPython: joins the firmware's stand-ins to the page.

The page owns the clock. It gives its time, in milliseconds since power-on, with every call.
"""

import binascii
import builtins
import json
import os
import sys

from ..simulator.firmware import MODULES, chip
from ..simulator.firmware.world import Fingers, World
from .family import Family

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_FIRMWARE = "clown_handheld.simulator.firmware."
_MODE, _SIZE = 0, 6  # These are places in what os.stat returns.
_FOLDER = 0x4000
_NEOPIXEL_DIMMING = 16
_FULL_LOUDNESS = 0x8000
_NO_SUCH_FILE, _EMSCRIPTEN_NO_SUCH_FILE = 2, 44
_WRITE_FAILED = 5
_NVM_SIZE = 4096
_BLANK = b"\xff"
_open = open


class _World(World):
    def advance(self, microseconds: int) -> None:
        """Let no time pass, as the page owns the clock."""


class _Drive:
    def listdir(self, path: str) -> list[str]:
        return os.listdir(path)

    def size(self, path: str) -> int | None:
        status: Any = os.stat(path)
        return None if status[_MODE] & _FOLDER else int(status[_SIZE])


class _Nvm:
    """Stands in for the board's flash. Each assignment goes to the browser's storage at once."""

    is_atomic = True

    def __init__(self, stored: str, store: "Callable[[str], bool]") -> None:
        self._store = store
        try:
            data = binascii.a2b_base64(stored)[:_NVM_SIZE]
        except ValueError:  # The drive takes damage for a blank flash too.
            data = b""
        self._bytes = bytearray(data + _BLANK * (_NVM_SIZE - len(data)))

    def __len__(self) -> int:
        return _NVM_SIZE

    def __getitem__(self, span: slice) -> bytearray:
        return self._bytes[span]

    def __setitem__(self, span: slice, data: bytes) -> None:
        changed = bytearray(self._bytes)
        changed[span] = data
        if len(changed) != _NVM_SIZE:
            raise ValueError("Slice and value different lengths.")
        if not self._store(binascii.b2a_base64(changed).decode()):
            raise OSError(_WRITE_FAILED)
        self._bytes = changed


class _Canvas:
    """What the displayio stand-in draws on. Its twins are those of static/screen.js."""

    def __init__(self, screen: "Any") -> None:
        self._screen = screen
        self.panel = self
        self.Palette, self.Group = screen.palette, screen.group
        self.TileGrid, self.Rectangle = screen.tileGrid, screen.rectangle

    def Bitmap(self, buffer: bytearray, width: int, height: int, bits: int) -> "Any":  # noqa: N802
        """Make a twin that reads the pixels where they lie, in MicroPython's memory."""
        address = __import__("uctypes").addressof(buffer)
        return self._screen.bitmap(address, width, height, bits)

    def load_font(self, twin: "Any") -> None:
        with open("/host/font.bin", "rb") as file:
            twin.load(file.read(), 1)

    def show(self, group: "Any") -> None:
        self._screen.show(group)

    def refresh(self, _baudrate: int) -> None:
        self._screen.refresh()

    def _ignore(self, *_: object, **__: object) -> None:
        """Do nothing, as there is no panel to set up."""

    switch = connect = _ignore


class Handheld:
    """The drive on the page. `page` has the screen, and is told of sound, light and storage."""

    def __init__(self, page: "Any", seed: int, stored: str, hides_buttons: bool) -> None:
        with open("/host/facts.json") as file:
            world = self._world = chip.world = _World(json.load(file), seed)
        world.drive, world.canvas = _Drive(), _Canvas(page.screen)
        world.fingers = self._fingers = Fingers(hides_buttons)
        world.print_exception = _print_exception
        self._page = page
        self._told: tuple[object, ...] = ()
        for name in MODULES:
            if name not in world.facts["lacks"]:
                sys.modules[name] = __import__(_FIRMWARE + name, None, None, ["_"])
        sys.modules["sys"].modules = sys.modules  # type: ignore[attr-defined]
        builtins.open = _open_as_a_board_does  # type: ignore[assignment]
        sys.modules["microcontroller"].nvm = _Nvm(stored, page.store)  # type: ignore[attr-defined]

        from clown.startup.boot import start
        from hardware.device import Device

        self._app: Any = start(Device())
        self.family = Family(self._app) if self._app else None

    def step(self, now: int) -> int:
        """Make one pass. Return the milliseconds until the next, or -1 if there is no game."""
        if self._world.console:
            return -1
        self._world.now = now * 1000
        seconds = self._app.step()
        self._tell_page()
        return int(seconds * 1000 + 0.5)

    def set_button(self, now: int, name: str, down: bool) -> None:
        self._world.now = now * 1000
        self._world.set_button(name, down)

    def touch(self, finger: int, x: int, y: int, down: bool) -> None:
        self._fingers.events.append((finger, x, y, down))

    def save(self) -> None:
        """Save what has changed since the last move, as the tab may be about to close."""
        if not self._world.console:
            self._app.save()
            self._tell_page()

    def snapshot(self) -> str:
        return json.dumps(sys.modules["clown.status"].snapshot())

    def _tell_page(self) -> None:
        world, page, settings = self._world, self._page, self._app.session.settings
        language, is_silent = (
            settings["language"],
            settings["mute"] == "on" or settings["volume"] == "0",
        )
        state = world.hertz, world.loudness, world.backlight, world.pixels, language, is_silent
        if state != self._told:
            self._told = state
            green, red, blue = (level * _NEOPIXEL_DIMMING for level in world.pixels or bytes(3))
            # The switch also silences a tune that is under way.
            page.sound(world.hertz, 0 if is_silent else world.loudness / _FULL_LOUDNESS)
            page.shine(world.backlight, red, green, blue)
            page.follow(language, is_silent)


def _open_as_a_board_does(path: str, mode: str = "r") -> "Any":
    try:
        return _open(path, mode)
    except OSError as error:
        if error.errno == _EMSCRIPTEN_NO_SUCH_FILE:
            raise OSError(_NO_SUCH_FILE) from None
        raise


def _print_exception(error: BaseException) -> None:
    sys.print_exception(error, sys.stderr)  # type: ignore[attr-defined]
