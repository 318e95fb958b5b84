"""The loop. A screen is plain top-to-bottom code, and time passes whenever it calls on the toy."""

import gc
import time

import supervisor

from .controls import CONFIRM, PAUSE, Controls
from .memory import Memory
from .pictures import NEXT
from .play import Play, new_play
from .power import Power
from .prompts import Prompts
from .scene import Scene
from .sound import Sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from hardware.device import Device

_FRAME_MS = 33
_IDLE_SECONDS = 0.017  # under 60 wake-ups a second, and a press still shows within 30 ms
TICKS_MASK = 2**29 - 1
_SAVE_WHEN_WAITING_MS = 20_000
_SAVE_WHEN_PLAYING_MS = 180_000

_JUST_A = ("A",)
_A_OR_B = ("A", "B")
_ANY = ("A", "B", "LEFT", "RIGHT", "UP", "DOWN", CONFIRM, PAUSE)


class Leave(Exception):
    """Ends the screen wherever it is, for the one named. The game is in the engine, not in it."""


class Toy:
    def __init__(self, device: "Device", scene: Scene, memory: Memory, play: Play | None) -> None:
        self.device = device
        self.scene = scene
        self.memory = memory
        self.settings = memory.settings
        self.play = play
        self.controls = Controls(device.buttons)
        self.prompts = Prompts(scene, self.controls, device.buttons)
        self.sound = Sound(device.speaker, self.settings)
        self.power = Power(device, self.settings)
        self.screen = "boot"
        self.awaits: tuple[str, ...] = ()
        self.pausable = False
        self._now = supervisor.ticks_ms()
        self.boot_ms = (self._now - device.started) & TICKS_MASK
        self._unsaved_ms = 0
        self._hurried = False
        self._press_timing = 0

    def enter(self, screen: str) -> None:
        self.sound.stop()  # a note would drone on while the screen is compiled
        self.power.light(0)
        self.screen, self.awaits = screen, ()
        self.pausable = self.controls.guarded = self._hurried = False
        self.controls.start_pauses = True

    def set_stage(self, tent: bool = True) -> Scene:
        """An empty tent, for the screen to fill."""
        scene = self.scene
        scene.clear()
        self.tidy()
        if tent:
            scene.add_tent()
        self.prompts.hide()
        self.prompts.battery.hidden = not self.power.battery_low
        return scene

    def seed(self) -> bytes:
        return self.device.chip.noise() + str(self._press_timing).encode()

    def start(self, name: str, kinds: list[str]) -> str:
        """Begin a game, and name its screen."""
        self.play = new_play(name, kinds, self.settings, self.seed())
        return name

    def frames(self, count: int) -> "Iterator[int]":
        """Counts from 1 to `count`, and shows a frame after each. A press doubles the pace."""
        step = 0
        while step < count:
            step = min(step + 1 + self._hurried, count)
            yield step
            self.scene.refresh()
            spent = (supervisor.ticks_ms() - self._now) & TICKS_MASK
            time.sleep(max(_FRAME_MS - spent, 0) / 1000)
            self._catch_up()
            self._hurried = self._hurried or self.controls.pressed is not None

    def wait(self, frames: int) -> None:
        for _ in self.frames(frames):
            pass

    def ask(self, on_a: int, on_b: int | None = None, patience_ms: int = 0) -> bool:
        """Show what the buttons do, as icons, and wait. True for A, or when patience runs out."""
        self.prompts.show(0, "A", on_a)
        if on_b is not None:
            self.prompts.show(1, "B", on_b)
        # With one button and nothing to refuse, a long press is as good as a short one.
        actions = _JUST_A if on_b is None and self.controls.has_b else _A_OR_B
        action = self._await(actions, patience_ms)
        self.prompts.hide()
        return action == "A" or on_b is None

    def browse(self, on_a: int, arrow: str = "RIGHT", on_arrow: int = NEXT) -> str:
        """As `ask`, for menus: returns any action. Where there are no arrows, B is `arrow`."""
        has_arrows = self.controls.has_arrows
        self.prompts.show(0, "A", on_a)
        self.prompts.show(1, arrow if has_arrows else "B", on_arrow)
        action = self._await(_ANY)
        return arrow if action == "B" and not has_arrows else action

    def listen(self, awaits: tuple[str, ...]) -> None:
        """Put the question on the screen. Only presses from now on can answer it."""
        self.scene.refresh()
        self._catch_up()
        self.controls.forget(self._now)
        self.awaits, self._hurried = awaits, False

    def idle(self) -> int:
        """One pass of waiting, which allocates nothing. Returns the milliseconds it took."""
        time.sleep(_IDLE_SECONDS)
        return self._catch_up()

    def tidy(self) -> None:
        """Before adding what is to stay: made among garbage, it would break up the free heap."""
        gc.collect()

    def between_moves(self) -> None:
        """Nothing is moving, so the stall of a save would not show."""
        self._hurried = False
        self.tidy()
        if self._unsaved_ms >= _SAVE_WHEN_PLAYING_MS:
            self.save()

    def save(self) -> None:
        if self.memory.keep(self.play):
            self.sound.stop()
            self.memory.write()
            self._unsaved_ms = 0

    def _await(self, actions: tuple[str, ...], patience_ms: int = 0) -> str:
        self.listen(actions)
        waited = 0
        while True:
            elapsed = self.idle()
            if waited < _SAVE_WHEN_WAITING_MS <= waited + elapsed:
                self.save()
            waited = (waited + elapsed) & TICKS_MASK
            self.prompts.react(waited)
            self.scene.refresh()
            action = "A" if 0 < patience_ms < waited else self.controls.action
            if action and action in actions:
                self.awaits = ()
                return action

    def _catch_up(self) -> int:
        """Everything that depends on the clock. Only differences count, so its wrap is harmless."""
        now = supervisor.ticks_ms()
        elapsed = (now - self._now) & TICKS_MASK
        self._now = now
        self._unsaved_ms = min(self._unsaved_ms + elapsed, _SAVE_WHEN_PLAYING_MS)
        self.sound.update(elapsed)
        controls = self.controls
        controls.update(now, elapsed)
        if controls.pressed:
            self._press_timing = (self._press_timing * 31 + (now & 0xFFFF)) & 0xFFFFFF
        if self.power.is_sleepy(elapsed, controls.pressed is not None):
            self.sound.stop()
            self.power.sleep()
            self._now = supervisor.ticks_ms()
            controls.swallow(self._now)
        if self.power.battery_ran_low(elapsed):
            raise Leave("battery")
        can_pause = self.pausable and self.play is not None and not self.play.game.over
        ring_matters = can_pause or controls.guarded or not controls.has_b
        self.prompts.show_ring(controls.ring() if ring_matters else 0)
        if can_pause and controls.action == PAUSE:
            self.prompts.react(0)
            self.scene.refresh()
            raise Leave("pause")
        return elapsed
