"""Turns presses and holds into actions, for any number of buttons."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from clown.stage.touch import Touch
    from hardware.buttons import Buttons

# An action is a button's name, or one of these.
PAUSE = "pause"
CONFIRM = "confirm"

NO_TARGET = "no target"  # A finger that is on nothing counts as a button of this name.

ARROWS = ("LEFT", "RIGHT", "UP", "DOWN")
STEPS = {"RIGHT": 1, "DOWN": 1, "LEFT": -1, "UP": -1}  # Each arrow steps so far through a row.
RING_STEPS = 8
_SHORT_HOLD_MS = const(1000)
_LONG_HOLD_MS = const(3000)
_TAP_MS = const(250)  # No ring shows for a press shorter than this.
_HURRY_MS = const(3000)


class Controls:
    """After `update`: `pressed` went down just now, `held` still is, and `action` was completed."""

    def __init__(self, buttons: "Buttons", touch: "Touch | None", by_finger: bool) -> None:
        self.use(buttons)
        self.touch = touch
        self.by_finger = by_finger  # The latest press was a finger's.
        self.finger_may_pause = False
        self.a_acts_at_once = False  # Even the only button acts when it goes down.
        self.give_away([])
        self.guarded = False  # A long hold of A confirms, and no hold pauses.
        self.pressed = self.held = self.action = self._postponed = ""
        self.hurry_ms = 0  # For so long, motions take half their time.
        self.presses = self._held_ms = 0
        self._is_alone = False  # No other button was down when `held` was pressed.
        self._is_stale = False  # `held` was pressed before the question, and cannot answer it.

    def use(self, buttons: "Buttons") -> None:
        """Listen to these buttons from now on."""
        self._buttons = buttons
        self.names, self.labels = buttons.names, buttons.labels
        self.has_b = "B" in self.names
        self.has_arrows = self.has_b and all(arrow in self.names for arrow in ARROWS)
        # A tap and a hold of this button mean different things, so it acts on release.
        self._tap_or_hold = "B" if self.has_b else "A"

    def update(self, now: int, elapsed: int) -> None:
        """Take the next press or release, and let time pass for a hold."""
        pressed, self._postponed = self._postponed or self._poll(now), ""
        self.pressed = self.action = ""
        if self.hurry_ms:
            self.hurry_ms = max(self.hurry_ms - elapsed, 0)
        if pressed == self.held == self._tap_or_hold:
            # It was let go and pressed again since the last pass. The press waits for the next.
            self._postponed = pressed
            self._release()
        elif pressed:
            self._press(pressed)
        elif self.held and self.is_down(self.held):
            self._held_ms += elapsed
            if self._held_ms >= _LONG_HOLD_MS and self._is_long_hold():
                self.action, self.held = CONFIRM if self.guarded else PAUSE, ""
        elif self.held:
            self._release()

    def give_away(self, names: list[str], on_press: "Callable[[str], None] | None" = None) -> None:
        """Make these buttons the children's own, so that none of them pauses by itself.

        `on_press` hears of every press as it comes, also of one that is then dropped.
        """
        self._on_press = on_press
        self._given_away = names

    def is_down(self, name: str) -> bool:
        if self.touch and name in self.touch.held():
            return True
        return name in self.names and self._buttons.is_down(name)

    def hurry(self) -> None:
        self.hurry_ms = _HURRY_MS

    def forget(self, now: int) -> None:
        """Drop the presses so far: those made before a question is shown must not answer it."""
        self._is_stale, self._postponed, self.hurry_ms = True, "", 0
        while self._poll(now):
            self.held = ""

    def swallow(self, now: int) -> None:
        """Drop the presses so far, and let none of them become a hold either."""
        self.forget(now)
        self.pressed = self.held = self.action = ""

    def means_b(self) -> bool:
        """Tell whether letting go now would count as B."""
        one_button_hold = self.held == self._tap_or_hold and self._held_ms >= _SHORT_HOLD_MS
        return self.held == "B" or one_button_hold

    def ring(self) -> int:
        """Tell how many steps of the ring a hold has filled."""
        if not self.held or self._held_ms < _TAP_MS or not self._is_long_hold():
            return 0
        if not self.has_b and self._held_ms < _SHORT_HOLD_MS:
            return 1 + self._held_ms * RING_STEPS // _SHORT_HOLD_MS
        return 1 + self._held_ms * RING_STEPS // _LONG_HOLD_MS

    def _poll(self, now: int) -> str:
        button = self._buttons.poll(now)
        if button:
            self.by_finger = False
        elif self.touch and (button := self.touch.poll(self.guarded)):
            self.by_finger = True
        if button:
            self.presses += 1
            if self._on_press:
                self._on_press(button)
        return button

    def _press(self, button: str) -> None:
        self.pressed = self.held = button
        self._held_ms, self._is_stale = 0, False
        self._is_alone = (
            self._buttons.count_held() + len(self.touch.held() if self.touch else ()) == 1
        )
        if button == "START" and button not in self._given_away:
            self.action = PAUSE
        elif button == "A" and self.a_acts_at_once:
            self.action = "A"
        elif button not in (self._tap_or_hold, NO_TARGET) and not (self.guarded and button == "A"):
            self.action = button

    def _release(self) -> None:
        if self.held == self._tap_or_hold and self._held_ms < _LONG_HOLD_MS and not self._is_stale:
            if self.means_b():
                self.action = "B"
            elif not self.a_acts_at_once:
                self.action = "A"
        self.held = ""

    def _is_long_hold(self) -> bool:
        """Tell whether this hold can do something. A fist on several buttons cannot."""
        if self.guarded:
            return self._is_alone and self.held == "A" and not self._is_stale
        if self.by_finger:
            return self._is_alone and self.finger_may_pause and self.held not in self._given_away
        if "B" in self._given_away:  # Where no START can pause either, A and B do so together.
            lacks_start = "START" in self._given_away or "START" not in self.names
            return lacks_start and self._buttons.is_down("A") and self._buttons.is_down("B")
        return self._is_alone and self.held == self._tap_or_hold
