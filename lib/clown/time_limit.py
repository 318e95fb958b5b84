"""The parents' limit on play. It is loaded only if they have set one."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .director import Director
    from .session import Session

_MINUTE_MS = const(60_000)
_LAST_LOOK_MS = const(8000)  # The game that was under way shows its result for so long.
_FOR_GROWN_UPS = const(("curtain", "parents", "hearts", "self_test", "notices", "button", "oops"))


class TimeLimit:
    def __init__(self, director: "Director", session: "Session") -> None:
        self._director = director
        self._session = session
        self._played_ms = self._since_result_ms = 0

    def is_up(self, elapsed: int) -> bool:
        """Count some play, and tell whether the curtain should fall. A game is finished first."""
        director, session = self._director, self._session
        if director.screen_name in _FOR_GROWN_UPS:
            if director.screen_name == "curtain":  # Whoever opens it gives the time anew.
                self._played_ms = self._since_result_ms = 0
            return False
        self._played_ms += elapsed
        if self._played_ms < int(session.settings["play_time"]) * _MINUTE_MS:
            return False
        if not (director.shows_game or director.screen_name == "pause"):
            return True
        if self._since_result_ms or not session.is_unfinished(session.settings["game"]):
            self._since_result_ms += elapsed
        return self._since_result_ms >= _LAST_LOOK_MS
