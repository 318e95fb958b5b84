"""Plays a handheld by its buttons alone, for the tests, the benchmark and the recordings."""

from collections.abc import Callable

from .. import ClownError
from .handheld import Handheld
from .status import Status

SHORT_HOLD_MS = 1200
LONG_HOLD_MS = 3200
_RELEASE_MS = 60  # a single button acts on release, once that has settled
_MOST_CHOICES = 24
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_PATIENCE_MS = 280_000  # just short of the handheld's falling asleep


class Player:
    def __init__(
        self, handheld: Handheld, *, one_button: bool = False, glance_ms: int = 100
    ) -> None:
        self.handheld = handheld
        self._one_button = one_button or "B" not in handheld.buttons
        self._glance_ms = glance_ms
        self.answered_ms = 0  # when it began to look for the latest question

    def until(self, condition: Callable[[Status], object]) -> Status:
        for _ in range(_PATIENCE_MS // self._glance_ms):
            self.handheld.wait(self._glance_ms)
            if condition(status := self.handheld.status()):
                return status
        raise ClownError(f"the handheld is stuck at {status}")

    def until_asked(self) -> Status:
        self.answered_ms = self.handheld.now_ms
        return self.until(lambda status: status["awaits"])

    def press(self, *buttons: str) -> Status:
        """Each in answer to a question. Returns the status at the next one."""
        for button in buttons:
            if button == "B" and self._one_button:
                self.handheld.press("A", SHORT_HOLD_MS)
            else:
                self.handheld.press(button)
            status = self.until_asked()
        return status

    def next(self, times: int = 1, arrow: str = "RIGHT") -> None:
        has_arrows = arrow in self.handheld.buttons and not self._one_button
        for _ in range(times):
            self.press(arrow if has_arrows else "B")

    def point_at(self, choice: str, arrow: str = "RIGHT") -> None:
        """Go through a menu until it points at a choice."""
        for _ in range(_MOST_CHOICES):
            if self.handheld.status()["chosen"] == choice:
                return
            # The players' screen counts the children with right, and has its other stops above.
            counts = self.handheld.status()["chosen"] in ("players", "alone") and arrow == "DOWN"
            self.next(1, "UP" if counts else arrow)
        raise ClownError(f"no '{choice}' on the screen '{self.handheld.status()['screen']}'")

    def choose(self, choice: str, arrow: str = "RIGHT") -> Status:
        self.point_at(choice, arrow)
        return self.press("A")

    def seek(self, choice: str) -> None:
        """Search choices that stand in columns, as in the gallery, until this one is chosen."""
        if self._one_button or "DOWN" not in self.handheld.buttons:
            return self.point_at(choice)
        for _ in range(_MOST_CHOICES):
            seen = []
            while (chosen := self.handheld.status()["chosen"]) not in seen:
                if chosen == choice:
                    return None
                seen.append(chosen)
                self.press("DOWN")
            self.press("RIGHT")
        raise ClownError(f"no '{choice}' on the screen '{self.handheld.status()['screen']}'")

    def pick(self, *choices: str) -> Status:
        """Seek and press each of these choices."""
        for choice in choices:
            self.seek(choice)
            status = self.press("A")
        return status

    def open_parents_menu(self) -> Status:
        """Start from the title."""
        self.point_at("parents")
        return self.hold()

    def pass_gate(self) -> Status:
        """Choose each number that the parents' gate asks for in English."""
        while (word := self.handheld.status()["chosen"]) in _NUMBERS:
            self.next(_NUMBERS.index(word) + 1, "UP")
            self.press("A")
        return self.handheld.status()

    def hold(self, button: str = "A") -> Status:
        self.handheld.wait(self._glance_ms)  # until any other button has come up
        self.handheld.press(button, LONG_HOLD_MS)
        return self.until_asked()

    def pause(self) -> Status:
        """Hold B. Where that is a child's own in a speed beat, press START, or hold A too."""
        handheld, before = self.handheld, self.handheld.status()
        if before["screen"] != "speed" or "B" not in before["awaits"] or self._one_button:
            return self.hold("A" if self._one_button else "B")
        if "START" in handheld.buttons and "START" not in before["awaits"]:
            return self.press("START")
        if (status := self.hold("B"))["screen"] == "speed":
            handheld.down("A")
            handheld.press("B", LONG_HOLD_MS)
            handheld.up("A")
            status = self.until_asked()
        return status

    def start(self) -> Status:
        """From power-on to the first question of the game that the settings name."""
        self.until_asked()
        return self.press("A", "A")

    def answer(self, status: Status) -> Status:
        """Say yes. In a speed beat everybody does."""
        if status["screen"] != "speed":
            return self.press("A")
        for button in status["awaits"]:
            self.handheld.press(button)
            self.handheld.wait(_RELEASE_MS)
            if not self.handheld.status()["awaits"]:  # All whose cards fit have answered.
                break
        else:
            self.until(lambda status: not status["awaits"])
        return self.until_asked()

    def finish(self) -> Status:
        """Say yes to everything, until a rematch is offered."""
        status = self.until_asked()
        while not status["over"] or status["screen"] == "oops":
            if status["screen"] == "oops":
                raise ClownError(f"the handheld crashed: {' '.join(status['notices'])}")
            status = self.answer(status)
        return status
