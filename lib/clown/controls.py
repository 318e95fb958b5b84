"""Turns presses and holds into actions, for any number of buttons."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.buttons import Buttons

# An action is a button's name, or one of these.
PAUSE = "pause"
CONFIRM = "confirm"

_ARROWS = ("LEFT", "RIGHT", "UP", "DOWN")
_SHORT_HOLD_MS = 1000
_LONG_HOLD_MS = 3000
_TAP_MS = 250  # no ring shows for a press shorter than this
RING_STEPS = 8


class Controls:
    """After `update`: `pressed` went down just now, `held` still is, and `action` was completed."""

    def __init__(self, buttons: "Buttons") -> None:
        self._buttons = buttons
        self.has_b = "B" in buttons.names
        self.has_arrows = self.has_b and all(arrow in buttons.names for arrow in _ARROWS)
        # A tap and a hold of this button mean different things, so it acts on release.
        self._slow = "B" if self.has_b else "A"
        self.start_pauses = True
        self.guarded = False  # a long hold of A confirms, in place of the hold that pauses
        self.pressed: str | None = None
        self.held: str | None = None
        self.action: str | None = None
        self._held_ms = 0
        self._alone = False
        self._stale = False

    def update(self, now: int, elapsed: int) -> None:
        self.action = None
        self.pressed = pressed = self._buttons.poll(now)
        if pressed:
            self.held, self._held_ms, self._stale = pressed, 0, False
            self._alone = self._count_down() == 1
            if pressed == "START" and self.start_pauses:
                self.action = PAUSE
            elif pressed != self._slow and not (self.guarded and pressed == "A"):
                self.action = pressed
        elif self.held and self._buttons.is_down(self.held):
            self._held_ms += elapsed
            if self._held_ms >= _LONG_HOLD_MS and self._is_long_hold():
                self.action = CONFIRM if self.guarded else PAUSE
                self.held = None
        elif self.held:
            if self.held == self._slow and not self._stale:
                self.action = "B" if self.means_b() else "A"
            self.held = None

    def forget(self, now: int) -> None:
        """Presses made before a question is on the screen must not answer it."""
        self._stale = True
        while self._buttons.poll(now):
            self.held = None

    def swallow(self, now: int) -> None:
        """The presses so far do nothing at all, even if they are held on."""
        while self._buttons.poll(now):
            pass
        self.pressed = self.held = self.action = None

    def means_b(self) -> bool:
        """Letting go now would say no."""
        one_button_hold = self.held == self._slow and self._held_ms >= _SHORT_HOLD_MS
        return self.held == "B" or one_button_hold

    def ring(self) -> int:
        """How many steps of the ring a hold has filled."""
        if self._held_ms < _TAP_MS or not self._is_long_hold():
            return 0
        if not self.has_b and self._held_ms < _SHORT_HOLD_MS:
            return 1 + self._held_ms * RING_STEPS // _SHORT_HOLD_MS
        return 1 + self._held_ms * RING_STEPS // _LONG_HOLD_MS

    def _is_long_hold(self) -> bool:
        """One button alone, so that a fist on the buttons opens nothing."""
        if self.guarded:
            return self._alone and self.held == "A" and not self._stale
        return self._alone and self.held == self._slow

    def _count_down(self) -> int:
        count = 0
        for name in self._buttons.names:
            count += self._buttons.is_down(name)
        return count
