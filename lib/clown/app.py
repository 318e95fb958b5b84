"""The one loop. It owns time, runs one screen after another, and recovers from a crash."""

import time
import traceback

from . import status
from .gallery import Gallery
from .graphics.scene import Scene
from .play import Play
from .runtime import heap
from .runtime.clock import Clock
from .runtime.controls import PAUSE
from .runtime.waits import BLINK_MS, Wait
from .session import Session
from .widgets.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Coroutine

    from hardware.device import Device

_FRAME_MS = 28
_STALL_MS = 100  # a motion goes on from where a longer pass left it, and skips nothing
_IDLE_SECONDS = 0.017  # under 60 wake-ups a second, and a press still shows within 30 ms
_BRIEF_SECONDS = 0.008
_CHORES_MS = 250
_SAVE_WHEN_ASKING_MS = 20_000
_SAVE_WHEN_PLAYING_MS = 180_000


class App:
    def __init__(self, device: "Device", scene: Scene, session: Session, screen: str) -> None:
        self._device = device
        self._scene = scene
        self._session = session
        self._stage = Stage(device, scene, session.settings, session.new_die)
        self._controls = self._stage.controls
        self._clock = Clock(device.started)
        self._name = screen  # empty once there can be no game
        self._screen: Coroutine[Wait | None, None, str] | None = None
        self._wait: Wait | None = None  # None while the screen awaits a motion
        self._awaits: tuple[str, ...] = ()
        self._playing: Play | None = None  # on this screen, so that it can be paused
        self._asking_ms = self._unsaved_ms = self._chores_ms = 0
        self._checks = status.check_files()
        if screen != "title":  # which keeps the first picture's logo
            scene.wipe()
        status.peek = self._peek

    def run(self) -> None:
        """Returns only if there can be no game."""
        while self._name:
            seconds = self.step()
            if self._stage.power.asleep:
                self._device.chip.nap()
            else:
                time.sleep(seconds)

    def step(self) -> float:
        """One pass, which never waits. Returns the seconds until the next is due."""
        try:
            return self._pass()
        except Exception as error:  # not Ctrl-C, which must reach the REPL
            self._recover(error)
            return 0

    def save(self) -> None:
        self._unsaved_ms = 0
        if self._session.keep():
            self._device.speaker.off()  # or a note would drone on during the write
            self._session.write()

    def _pass(self) -> float:
        """While a question waits, it allocates nothing."""
        stage, controls, clock = self._stage, self._controls, self._clock
        elapsed = clock.tick()
        controls.update(clock.now, elapsed)
        self._chores_ms += elapsed
        is_due = self._chores_ms >= _CHORES_MS or controls.pressed or stage.power.asleep
        if is_due and not self._do_chores():
            return _IDLE_SECONDS
        if stage.sound.tune:
            stage.sound.update(elapsed)
        if controls.pressed:
            self._session.stir(clock.now)
            if not self._awaits:
                controls.hurry()
        changed = self._interrupt()
        if self._scene.tweens:
            changed = self._move(elapsed)
        wait = self._wait
        if wait and wait.advance(elapsed, controls):
            changed = True
        if not wait or wait.done:
            if changed and self._awaits:
                self._scene.refresh()  # the button dips before the move is worked out
            self._resume()
            if self._session.welcome_clowns():
                self.save()  # now, so that no power cut brings a finished game back
                return BLINK_MS / 1000
        elif changed or (self._awaits and not stage.power.dimmed and stage.life.advance(elapsed)):
            self._scene.refresh()
        else:
            for _ in self._checks:  # a file in each of the first idle passes, which delays nothing
                break
            return _IDLE_SECONDS
        if self._awaits:
            return _BRIEF_SECONDS  # drawing has used up the time that a press may wait
        return clock.left_of(_FRAME_MS) / 1000 if self._scene.tweens else _IDLE_SECONDS

    def _do_chores(self) -> bool:
        """All that need not be looked at in every pass. False if the handheld sleeps."""
        elapsed, self._chores_ms, power = self._chores_ms, 0, self._stage.power
        if power.sleeps(elapsed, bool(self._controls.pressed)):
            self._stage.sound.stop()
            self._controls.swallow(self._clock.now)
            if self._unsaved_ms:  # robots may have played on
                self.save()
            return False
        self._save_in_time(elapsed)
        if power.battery_ran_low(elapsed):
            self._leave_for("battery")
        return True

    def _interrupt(self) -> bool:
        """A screen can be left anywhere, as the game is not in it. True if the ring changed."""
        controls = self._controls
        busy = controls.held or controls.action
        can_pause = busy and self._playing is not None and not self._playing.game.over
        if can_pause and controls.action == PAUSE:
            self._leave_for("pause")
        hold_counts = can_pause or controls.guarded or not controls.has_arrows
        return self._stage.prompts.show_ring(controls.ring() if busy and hold_counts else 0)

    def _move(self, elapsed: int) -> bool:
        if elapsed > _STALL_MS:
            elapsed = _FRAME_MS
        tweens = self._scene.tweens
        for tween in tweens:
            tween.advance(2 * elapsed if self._controls.hurry_ms else elapsed)
        tweens[:] = [tween for tween in tweens if not tween.done]
        return True

    def _resume(self) -> None:
        """Run the screen up to its next `await`, and show what it made."""
        self._stage.life.pause()
        while True:
            was_asking = bool(self._awaits)
            self._screen = self._screen or self._open()
            try:
                wait = self._wait = self._screen.send(None)
                break
            except StopIteration as end:
                self._leave_for(end.value)
        if not (wait and wait.actions):
            self._awaits = ()
        if was_asking or wait:
            self._stage.prompts.draw()
        self._scene.refresh()
        self._clock.left_of(0)
        self._controls.guarded = bool(wait and wait.guarded)
        if wait:
            self._stand_still(wait, follows_answer=was_asking)

    def _stand_still(self, wait: Wait, follows_answer: bool) -> None:
        """Nothing moves now, so a stall would not show."""
        if wait.actions and not follows_answer:  # a menu keeps quick presses
            self._controls.forget(self._clock.now)
        if self._session.wants_saving or self._unsaved_ms >= _SAVE_WHEN_PLAYING_MS:
            self.save()
        if not follows_answer:
            heap.tidy()
        self._awaits, self._asking_ms = wait.actions, 0

    def _open(self) -> "Coroutine[Wait | None, None, str]":
        module, session = heap.load_screen(self._name), self._session
        offers = {
            "stage": self._stage,
            "session": session,
            "settings": session.settings,
            "play": session.play,
            "device": self._device,
            "clock": self._clock,
        }
        self._playing = session.play if "play" in module.NEEDS else None
        return module.run(*[offers[need] for need in module.NEEDS])  # type: ignore[no-any-return]

    def _leave_for(self, name: str) -> None:
        self._name, self._awaits = name, ()
        self._screen = self._wait = self._playing = None
        self._stage.clear()

    def _save_in_time(self, elapsed: int) -> None:
        if self._unsaved_ms < _SAVE_WHEN_PLAYING_MS:
            self._unsaved_ms += elapsed
        if self._awaits and self._asking_ms < _SAVE_WHEN_ASKING_MS:
            self._asking_ms += elapsed
            if self._asking_ms >= _SAVE_WHEN_ASKING_MS:
                self.save()

    def _recover(self, error: Exception) -> None:
        name, play = self._name, self._session.play
        was_playing = self._playing is not None or (play is not None and play.name == name)
        try:
            self._leave_for("oops")
            heap.unload()  # first, as the error may be a full heap
            traceback.print_exception(error)
            status.report(f"Crashed with {type(error).__name__}.")
            if was_playing and not isinstance(error, ImportError):
                self._session.fall_back()
        except Exception as another:
            print(repr(another))
            name = "oops"
        if isinstance(error, ImportError):
            self._give_up(status.explain(error))
        elif name == "oops":
            self._give_up(status.explain_crashes())

    def _give_up(self, cause: str) -> None:
        self._name = ""
        status.give_up(self._device, cause)

    def _peek(self) -> tuple[str, tuple[str, ...], Play | None, Gallery]:
        return self._name, self._awaits, self._session.play, self._session.gallery
