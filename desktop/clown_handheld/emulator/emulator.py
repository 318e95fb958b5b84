"""A handheld with real firmware inside."""

import ast
import codecs
import random
from base64 import b64decode, b64encode
from typing import Any

from PIL import Image

from .. import ClownError
from ..boards import board_facts
from ..drive.files import SPARE
from ..script.handheld import Watchable
from ..script.status import Status, status_of, status_without_game
from .boards import WIRINGS, gpio_of
from .firmware import DRIVE_START, NVM_START, Firmware
from .flash import FlashWrite
from .node import Node
from .panel import panel_of

try:
    from rp2040py.device.bootrom import BOOTROM_B1

    from .volume import fat_volume, place_of
except ImportError as error:
    raise ClownError(
        f'the emulator needs {error.name}; in the clone, run: pip install ".[emulator]"'
    ) from error

_FULL_MILLIVOLTS = 3900
_SLICE_MS = 50  # the heap is weighed after so long awake
_DISPLAY_PINS = ("sck", "cs", "dc", "scl", "sda", "backlight", "power")


class Emulator(Watchable):
    """Power comes on with the first wait, so `flash` can be prepared before it."""

    def __init__(
        self,
        firmware: Firmware,
        files: dict[str, bytes],
        *,
        seed: int = 0,
        settings: bytes | None = None,
        node: Node | None = None,
    ) -> None:
        """A `node` that has run this same firmware before is warm, and so quicker."""
        facts = board_facts(firmware.board_id, settings)
        super().__init__(facts)
        self.flash = bytearray(b"\xff" * (DRIVE_START - NVM_START))
        self.neopixels = b""  # green, red and blue of each
        self._facts, self._millivolts, self._held = facts, _FULL_MILLIVOLTS, set[str]()
        self.serial = ""
        self.peak_heap = self.peak_pystack = 0
        self._wiring = wiring = WIRINGS[firmware.board_id]
        self._module = facts["module"] or wiring.built_in
        if not self._module:
            raise ClownError("these settings leave the emulated board without a display")
        self._keys = [(gpio_of(wiring, pin), *key) for pin, key in facts["keys"].items()]
        self._noise = random.Random(seed)
        self._earlier: dict[str, int] = {}  # the totals up to the last power cut
        self._switch_off()
        files = ({} if settings is None else {"settings.toml": settings}) | files
        volume = fat_volume(files, wiring.flash_size - DRIVE_START)
        self.spare = bytearray(files.get(SPARE, b""))
        self.flash_log: list[FlashWrite] = []
        # The parts of the flash that can be read and changed from here, by their addresses.
        self.kept = {NVM_START: self.flash}
        if self.spare:
            self.kept[DRIVE_START + place_of(SPARE, files, len(volume))] = self.spare
        self._unwritten_image = firmware.image + self.flash + volume
        self._node, self._borrows_node = node or Node(), node is not None

    def status(self) -> Status:
        status = status_of(self._snapshot())
        if self._shows_console():
            status |= status_without_game("console", self.serial)
        return status | {
            "backlight": round(self._panel.backlight, 3),
            "amplifier": self._seen["sounding"],
            **self._totals(),
            "peak_heap": self.peak_heap,
            "peak_pystack": self.peak_pystack,
        }

    def heap_size(self) -> int:
        """Return the bytes that the running program has in all, free and in use."""
        if not (heap := self._node.ask("weigh")):
            raise ClownError("the program cannot tell the size of its heap")
        return int(heap["used"] + heap["free"])

    def screenshot(self) -> Image.Image:
        screen = self.timeline.screen.astype("<u2")
        return Image.frombytes("RGB", screen.shape[::-1], screen.tobytes(), "raw", "BGR;16")

    def set_battery(self, millivolts: int) -> None:
        self._millivolts = millivolts

    def power_cut(self) -> None:
        self._earlier = self._totals()
        self._switch_off()

    def close(self) -> None:
        if not self._borrows_node:
            self._node.close()

    def _power_on(self) -> None:
        if self._unwritten_image:
            module = self._module
            wiring = {name: gpio_of(self._wiring, module.get(name)) for name in _DISPLAY_PINS} | {
                "address": module.get("address"),
                "litWhenLow": module.get("lit_when_low", False),
                "speaker": gpio_of(self._wiring, self._facts["speaker"]),
                "battery": self._wiring.battery,
            }
            image, self._unwritten_image = b64encode(self._unwritten_image).decode(), b""
            self._node.ask("build", wiring, BOOTROM_B1, image, self._levels())
        kept = [(address, b64encode(part).decode()) for address, part in self.kept.items()]
        self._node.ask("powerOn", self._noise.getrandbits(32), kept)

    def _switch_off(self) -> None:
        self._panel = panel_of(self._module)
        self.timeline, self.serial = self._panel.timeline, ""
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._seen: dict[str, Any] = {"running": False, "sounding": False, "sleeps": 0, "erases": 0}
        self._powered_ms = self._weighed_ms = 0

    def _set_button(self, button: str, down: bool) -> None:
        self._held = self._held | {button} if down else self._held - {button}

    def _run(self, milliseconds: int) -> None:
        if milliseconds and not self._powered_ms:
            self._power_on()
        end = self._powered_ms + milliseconds
        while self._powered_ms < end:
            self._powered_ms = min(self._powered_ms + _SLICE_MS, end)
            _, divider = self._facts["battery"] or ("", 1)
            volts = min(self._millivolts / 1000 / divider, 3.3)
            self._seen = self._node.ask("run", self._powered_ms, self._levels(), volts)
            for event in self._seen["events"]:
                self._note(event)
            self.neopixels = bytes(self._seen["pixels"])
            self._weigh()

    def _levels(self) -> list[tuple[int, bool]]:
        return [
            (pin, pressed_level == (button in self._held))
            for pin, button, pressed_level in self._keys
            if pin is not None
        ]

    def _note(self, event: list[Any]) -> None:
        match event:
            case "sleep", start, end:
                self.timeline.sleep(start, end)
            case "command", _, end, commands:
                self._panel.commands(end, b64decode(commands))
            case "data", start, end, data:
                self._panel.data(start, end, b64decode(data))
            case "flash", address, data:
                self.flash_log.append(write := FlashWrite(address, b64decode(data)))
                write.apply(self.kept)
            case "light", time, backlight:
                self._panel.light(time, backlight)
            case "print", data:
                text = self._decoder.decode(b64decode(data))
                self.serial += text
                if self.on_serial:
                    self.on_serial(text)

    def _weigh(self) -> None:
        if not self._seen["running"]:
            return
        self.peak_pystack = max(self.peak_pystack, self._seen["pystack"])
        since, now = self._weighed_ms, self._powered_ms
        if now - since - self.timeline.asleep(since, now) >= _SLICE_MS:
            if heap := self._node.ask("weigh"):
                self.peak_heap = max(self.peak_heap, heap["used"])
            self._weighed_ms = now

    def _snapshot(self) -> Any:
        """Return the drive's snapshot, or None unless code.py is running."""
        if not self._seen["running"]:
            return None
        if (text := self._node.ask("snapshot")) is None:
            raise ClownError("the program cannot tell its state; its heap may be full")
        return ast.literal_eval(text.strip())

    def _shows_console(self) -> bool:
        return bool(self.serial) and (self.timeline.shows_console() or not self.timeline.updates)

    def _totals(self) -> dict[str, int]:
        now = {
            "bus_bytes": self._panel.bus_bytes,
            "changed_pixels": sum(change.pixels for change in self.timeline.changes),
            "refreshes": len(self.timeline.updates),
            "wakeups": self._seen["sleeps"],
            "erases": self._seen["erases"],
        }
        return {name: self._earlier.get(name, 0) + count for name, count in now.items()}
