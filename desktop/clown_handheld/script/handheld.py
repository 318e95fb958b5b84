"""A simulated handheld as its user meets it, whichever interpreter is inside."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from types import TracebackType
from typing import TypeVar

from PIL import Image

from .. import ClownError
from ..boards import Facts, buttons_of
from .status import Status

_Self = TypeVar("_Self", bound="Handheld")

PRESS_MS = 80
_LIFT_MS = 60  # a finger cannot press the same button again any sooner


class Handheld(ABC):
    def __init__(self, facts: Facts) -> None:
        self.buttons = buttons_of(facts)
        self.now_ms = 0
        self._released_at: dict[str, int] = {}

    def __enter__(self: _Self) -> _Self:
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        trace: TracebackType | None,
    ) -> None:
        self.close()

    def wait(self, milliseconds: int) -> None:
        self.now_ms += milliseconds
        self._run(milliseconds)

    def down(self, button: str) -> None:
        self._set_button(self.require(button), True)

    def up(self, button: str) -> None:
        self._set_button(self.require(button), False)
        self._released_at[button] = self.now_ms

    def press(self, button: str, milliseconds: int = PRESS_MS) -> None:
        too_soon_by = self._released_at.get(button, -_LIFT_MS) + _LIFT_MS - self.now_ms
        if too_soon_by > 0:
            self.wait(too_soon_by)
        self.down(button)
        self.wait(milliseconds)
        self.up(button)

    def require(self, button: str) -> str:
        if button not in self.buttons:
            raise ClownError(
                f"this board has no button {button}; it has {' '.join(self.buttons) or 'none'}"
            )
        return button

    @abstractmethod
    def status(self) -> Status: ...

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def _run(self, milliseconds: int) -> None: ...

    @abstractmethod
    def _set_button(self, button: str, down: bool) -> None: ...


class Watchable(Handheld):
    """A handheld with a screen, a battery and a power switch, which is what a script needs."""

    flash: bytearray  # its `nvm`
    spare: bytearray  # the file on its drive in which it keeps a second copy of the save
    on_serial: Callable[[str], object] | None = None

    def touchable_size(self) -> tuple[int, int] | None:
        """Return the size of the panel if it feels a finger."""
        return None

    def tap(self, x: int, y: int, milliseconds: int = PRESS_MS) -> None:
        """Put a finger on a panel that has a `touchable_size`."""
        raise NotImplementedError

    @abstractmethod
    def screenshot(self) -> Image.Image: ...

    @abstractmethod
    def set_battery(self, millivolts: int) -> None: ...

    @abstractmethod
    def power_cut(self) -> None:
        """Switch it off. It comes on again with the next wait."""
