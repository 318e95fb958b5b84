"""Runs one screen after another. A screen is a coroutine, which it resumes when its wait is over.

A pause or a crash drops the coroutine wherever it is. That loses no move, as screens change the
game first and animate afterwards.
"""

from micropython import const

from clown.runtime import heap
from clown.runtime.controls import PAUSE
from clown.saving.saver import MOVING, SILENT, STILL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Coroutine

    from clown.runtime.waits import Wait
    from clown.stage.stage import Stage

    from .session import Session

_STALL_MS = const(100)  # A longer pass counts as a usual step, so that no motion jumps.
_USUAL_STEP_MS = const(28)
_FINALE = const(("parade", "totals", "winners", "bell"))  # These screens show a game too.


class Director:
    """`awaits` has the actions that would answer the screen's question, if it is asking one.

    While it `shows_game`, the game can be paused, and a crash is blamed on that game.
    """

    def __init__(self, stage: "Stage", session: "Session", first_screen: str) -> None:
        self._stage = stage
        self._session = session
        self._screen: Coroutine[Wait | None, None, str] | None = None
        self._wait: Wait | None = None  # None while the screen awaits a motion
        self.screen_name = first_screen
        self.awaits: tuple[str, ...] = ()
        self.shows_game = False
        self.has_run = False  # It is True if the screen's own code ran in the latest pass.

    def advance(self, elapsed: int) -> bool:
        """Let time pass for the tune, the motions and the screen. Tell whether to draw."""
        stage = self._stage
        self.has_run = False
        if stage.dimmer.is_asleep:
            return False
        if stage.sound.tune:
            stage.sound.update(elapsed)
        changed = self._heed_buttons()
        if stage.scene.tweens:
            self._move(elapsed)
            changed = True
        if self._wait and self._wait.advance(elapsed, stage.controls):
            changed = True
        if not self._wait or self._wait.done:
            if changed and self.awaits:
                stage.scene.refresh()  # The button dips before the move is worked out.
            self._resume()
            return True
        if self.awaits and not changed and not stage.dimmer.is_dimmed:
            return stage.life.advance(elapsed)
        return changed

    def calm(self) -> int:
        """Return MOVING, STILL or SILENT, so that the saver can choose its moment to write."""
        stage = self._stage
        if not stage.dimmer.is_asleep and (stage.scene.tweens or not self._wait):
            return MOVING
        return STILL if stage.sound.tune else SILENT

    def leave_for(self, screen_name: str) -> None:
        self.screen_name, self.awaits, self.shows_game = screen_name, (), False
        self._screen = self._wait = None
        self._stage.clear()

    def _heed_buttons(self) -> bool:
        """Hurry the motions, pause the game and fill a hold's ring. Tell whether that changed."""
        controls, play = self._stage.controls, self._session.play
        if not (controls.held or controls.action):
            return self._stage.signs.show_ring(0)
        if controls.pressed and not self.awaits:
            controls.hurry()
        can_pause = self.shows_game and play is not None and not play.game.over
        controls.finger_may_pause = can_pause
        if can_pause and controls.action == PAUSE:
            self.leave_for("pause")
        hold_counts = can_pause or controls.guarded or not controls.has_arrows
        return self._stage.signs.show_ring(controls.ring() if hold_counts else 0)

    def _move(self, elapsed: int) -> None:
        if elapsed > _STALL_MS:
            elapsed = _USUAL_STEP_MS
        if self._stage.controls.hurry_ms:
            elapsed *= 2
        tweens = self._stage.scene.tweens
        for tween in tweens:
            tween.advance(elapsed)
        tweens[:] = [tween for tween in tweens if not tween.done]

    def _resume(self) -> None:
        """Run the screen up to its next `await`. If it ends, go on with the one that it names."""
        stage, self.has_run = self._stage, True
        was_asking, self.awaits = bool(self.awaits), ()
        stage.life.pause()
        while True:
            try:
                self._wait = (self._screen or self._open()).send(None)
                break
            except StopIteration as end:
                self.leave_for(end.value)
                was_asking = False
        wait = self._wait
        stage.controls.guarded = bool(wait and wait.guarded)
        if was_asking or wait:
            stage.prompts.draw()
        # A screen that comes to rest is drawn and tidied, and drops the presses that came early.
        # Between two questions that is left out, so that quick presses in a menu all count.
        if wait and not was_asking:
            stage.scene.refresh()
            heap.tidy()
            if wait.actions:
                stage.controls.forget(stage.clock.now)
        self.awaits = wait.actions if wait else ()

    def _open(self) -> "Coroutine[Wait | None, None, str]":
        play = self._session.play
        self.shows_game = play is not None and self.screen_name in _FINALE + (play.name,)
        heap.unload(keeps_rules=play is not None)
        if self.screen_name != "resume":  # It shows nothing, and its game is not on the table yet.
            self._stage.prepare_for(play)
        module = heap.load_screen(self.screen_name)
        screen: Coroutine[Wait | None, None, str] = module.run(self._stage, self._session)
        self._screen = screen
        return screen
