"""The one loop. It owns time, and recovers from a crash."""

import time
import traceback

from micropython import const

from clown.runtime import heap

from . import status
from .director import Director
from .manifest import check_files
from .notices import report

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from clown.stage.stage import Stage

    from .session import Session
    from .time_limit import TimeLimit

_FRAME_MS = const(28)
_CHORES_MS = const(250)
# While the toy is awake, it sleeps so briefly that a press shows within 30 ms.
_WAITING_SECONDS = const(0.017)
_AFTER_DRAWING_MS = const(8)
_AFTER_DRAWING_SECONDS = _AFTER_DRAWING_MS / 1000
_ASLEEP_SECONDS = const(0.2)


class App:
    def __init__(self, stage: "Stage", session: "Session", first_screen: str) -> None:
        self.stage = stage
        self.session = session
        self.director = Director(stage, session, first_screen)
        self._has_given_up = False
        self._since_chores_ms = 0
        self._time_limit: TimeLimit | None = None
        self._file_checks: Iterable[None] = check_files()
        status.app = self

    def run(self) -> None:
        """Play until there can be no game."""
        while not self._has_given_up:
            time.sleep(self.step())

    def step(self) -> float:
        """Make one pass, and return the seconds until the next. Waiting allocates nothing."""
        try:
            elapsed = self._take_input()
            changed = self.director.advance(elapsed)
            if changed:
                self.stage.scene.refresh()
            else:
                self._check_a_file()
            self._do_chores(elapsed)
            return self._time_to_sleep(changed)
        except Exception as error:  # Ctrl-C is no Exception, so it still reaches the REPL.
            self._recover(error)
            return 0

    def save(self) -> None:
        """Save at once, for a host that is about to stop."""
        self.session.saver.save_now()

    def _take_input(self) -> int:
        """Read the clock and the buttons. Return the milliseconds that count as play."""
        clock, controls, dimmer = self.stage.clock, self.stage.controls, self.stage.dimmer
        elapsed = clock.tick()
        controls.update(clock.now, elapsed)
        was_asleep = dimmer.is_asleep
        if controls.pressed:
            self.session.stir(clock.now)
            dimmer.wake()
        if was_asleep:
            controls.swallow(clock.now)  # The press that wakes the toy makes no move.
            self._since_chores_ms += elapsed
            return 0
        return elapsed

    def _check_a_file(self) -> None:
        """Use the first idle passes to notice a file that is missing, before it is needed."""
        for _ in self._file_checks:
            return  # One file is enough for a pass. The next pass goes on from here.
        self._file_checks = ()  # Even a finished check holds on to its file's buffer.

    def _do_chores(self, elapsed: int) -> None:
        """Save, dim, and watch the time and the battery."""
        stage, director = self.stage, self.director
        self._since_chores_ms += elapsed
        # A screen that has just run may have made a move, which the saver should see at once.
        if self._since_chores_ms < _CHORES_MS and not director.has_run:
            return
        elapsed, self._since_chores_ms = self._since_chores_ms, 0
        is_playing = director.shows_game or director.screen_name == "dressing"
        self.session.saver.update(elapsed, director.calm(), is_playing)
        if stage.dimmer.fell_asleep(elapsed):
            stage.sound.stop()
        if self._play_time_is_up(elapsed):
            director.leave_for("curtain")
        if stage.battery.ran_low(elapsed):
            director.leave_for("battery")

    def _play_time_is_up(self, elapsed: int) -> bool:
        if self.session.settings["play_time"] == "off" or self.stage.dimmer.is_dimmed:
            return False
        if not self._time_limit:
            from .time_limit import TimeLimit

            self._time_limit = TimeLimit(self.director, self.session)
        return self._time_limit.is_up(elapsed)

    def _time_to_sleep(self, has_drawn: bool) -> float:
        stage = self.stage
        if stage.dimmer.is_asleep:
            return _ASLEEP_SECONDS
        if not has_drawn:
            return _WAITING_SECONDS
        ms_left = stage.clock.end_frame(_FRAME_MS)
        if self.director.awaits and ms_left > _AFTER_DRAWING_MS:
            return _AFTER_DRAWING_SECONDS
        return ms_left / 1000

    def _recover(self, error: Exception) -> None:
        """Show the friendly screen, or make room in a full heap. Give up where nothing helps."""
        screen_name = self.director.screen_name
        is_hopeless = screen_name == "oops"
        was_in_game = self.director.shows_game and not isinstance(error, ImportError)
        try:
            self.director.leave_for("oops")
            heap.unload()  # This comes first, as the error may be a full heap.
            traceback.print_exception(error)
            if isinstance(error, MemoryError):
                self._make_room(screen_name, was_in_game)
            else:
                report(f"Crashed with {type(error).__name__}.")
                if was_in_game:
                    self.session.fall_back()
        except Exception as another:
            print(repr(another))
            is_hopeless = True
        if is_hopeless or isinstance(error, ImportError):
            from .breakdown import give_up

            self._has_given_up = True
            give_up(self.stage.device, error)

    def _make_room(self, screen_name: str, was_in_game: bool) -> None:
        """Build a game's stage anew with less on it. Restart if that has not helped."""
        session = self.session
        if was_in_game:
            session.play = None  # It may be halfway through a move.
            screen_name = "resume" if session.positions[session.settings["game"]] else "title"
            if self.stage.allowance.reduce():
                self.save()
                self.director.leave_for(screen_name)
                return
        session.remember_for_restart(screen_name)
        self.save()
        report("The heap ran out.")
        if self.stage.controls.presses:  # With no press yet, a restart would only run out again.
            self.stage.device.restart()  # Nothing else frees the names that the interpreter keeps.
        elif screen_name != "title":
            self.director.leave_for("title")
