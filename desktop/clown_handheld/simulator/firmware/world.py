"""All that outlasts a power cut: the board as built, its flash, the clock and the buttons."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Reload(BaseException):
    """The drive has asked for its code to start again."""


class Fingers:
    """A touch screen, as hardware/device.py describes it."""

    def __init__(self, hides_buttons: bool = False) -> None:
        self.events: list[tuple[int, int, int, bool]] = []
        self.hides_buttons = hides_buttons


class World:
    """`facts` is a board's entry in boards.json. Times are in microseconds."""

    # The host supplies these.
    drive: "Any"  # It has open, listdir, overwrite, and size, which is None for a folder.
    print: "Callable[..., None]"
    print_exception: "Callable[[BaseException], None]"
    on_stop: "Callable[[], None]"  # called when the clock reaches `stop_at`
    canvas: "Any" = None  # draws, where there is numpy to draw with

    def __init__(self, facts: "dict[str, Any]", seed: int) -> None:
        self.facts = facts
        self.now = self.powered_at = 0
        self.stop_at = 1
        self.held: set[str] = set()
        self.scanners: list[Any] = []
        self.fingers: Fingers | None = None
        self.flash = bytearray(bytes([facts["nvm"]["blank"]]) * facts["nvm"]["size"])
        self.millivolts = 3900
        self.usb_connected = self.has_reloaded = False
        self.computer_may_write = True  # to the drive; then the board may not
        self.flash_is_file = False  # Then a write to nvm takes no time, and cannot be cut.
        self._noise = seed % 0x7FFFFFFF
        # Faults to inject.
        self.flash_fault = ""  # "refuses" or "worn"
        self.raise_next: BaseException | None = None
        # What can be seen and heard.
        self.levels: dict[str, bool] = {}
        self.backlight = 0.0
        self.hertz = self.loudness = self.spi_mode = 0
        self.pixels = b""
        self.console = False
        self.wakeups = self.erases = 0

        self.wear: dict[str, int] = {}  # the erases of each part of the flash
        self.erases_beside_files = 0  # those that put another file or a folder at risk

    def count_erase(self, part: str) -> None:
        self.erases += 1
        self.wear[part] = self.wear.get(part, 0) + 1

    def power_on(self, has_reloaded: bool = False) -> None:
        self.has_reloaded = has_reloaded
        self.powered_at, self.computer_may_write = self.now, True
        self.scanners, self.levels, self.pixels = [], {}, b""
        self.hertz, self.backlight, self.console = 0, 0.0, False

    def reload(self) -> None:
        raise Reload

    def advance(self, microseconds: int) -> None:
        end = self.now + microseconds
        while self.stop_at <= end:
            self.now = self.stop_at
            self.on_stop()
        self.now = end

    def sleep(self, microseconds: int) -> None:
        self.advance(microseconds)
        self.wakeups += 1
        if self.raise_next:
            error, self.raise_next = self.raise_next, None
            raise error

    def ticks_ms(self, when: int) -> int:
        """As on a board, it first wraps 65 seconds after power-on."""
        return ((when - self.powered_at) // 1000 + 0x1FFF0000) & 0x1FFFFFFF

    def set_button(self, name: str, down: bool) -> None:
        for scanner in self.scanners:
            scanner.catch_up()
        if down:
            self.held.add(name)
        else:
            self.held.discard(name)

    def random_byte(self) -> int:
        self._noise = (self._noise * 48271 + 12345) % 0x7FFFFFFF
        return self._noise >> 11 & 0xFF

    def button_on(self, names: list[str]) -> tuple[str, bool]:
        """Return the button on the pin with these names, or "", and its level when pressed."""
        wired = [self.facts["keys"][name] for name in names if name in self.facts["keys"]]
        button, level = wired[0] if wired else ("", False)
        return button, level

    def rp2_number(self, names: list[str]) -> int | None:
        """Return the GPIO number of the pin with these names, if it is known and on an RP2."""
        for name in names if self.facts["platform"].startswith("RP2") else ():
            if name in self.facts.get("gpio", ()):
                return int(self.facts["gpio"][name])
            if name.startswith("GP") and name[2:].isdigit():
                return int(name[2:])
        return None

    def has_oled(self) -> bool:
        module = self.facts.get("module") or self.facts.get("built_in_oled") or {}
        return module.get("controller") in ("SSD1306", "SH1106", "SH1107")

    def amplifier(self) -> bool:
        """Without an enable pin, the speaker is powered whenever it is driven."""
        pin = self.facts["amplifier"]
        return self.levels.get(pin, False) if pin else self.hertz > 0
