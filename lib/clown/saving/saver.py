"""When a save is written. Screens only change the session: this watches it and decides.

A board that can append saves every change at once. On any other, a write wears the flash and
stalls the chip, so a change waits a while, and then for a moment when a stall would not show.
"""

from micropython import const

from clown.notices import report

TYPE_CHECKING = False
if TYPE_CHECKING:
    from clown.session import Session
    from hardware.speaker import Speaker

    from .store import Store

# How calm a moment is.
MOVING = const(0)
STILL = const(1)  # The picture stands, but a tune plays.
SILENT = const(2)

# How long each kind of change may stay unsaved. The write itself can take another 400 ms.
_MOVE_MS = const(29_300)
_SETTING_MS = const(2300)
_ENTRY_MS = const(900)
# A write may come this much before its deadline if all is silent, or half as much if a tune plays.
_EARLY_MS = const(1800)
_EARLY_MS_FOR_A_MOVE = const(3600)
_RETRY_MS = const(20_000)


class Saver:
    def __init__(self, session: "Session", store: "Store", speaker: "Speaker") -> None:
        self._session = session
        self._store = store
        self._speaker = speaker
        self._is_unsaved = self._has_failed = self._was_playing = False
        self._ms_left = self._early_ms = 0
        self._note_session()

    def update(self, elapsed: int, calm: int, is_playing: bool) -> None:
        """Write if it is time. While nothing changes, this allocates nothing."""
        store = self._store
        self._ms_left = max(self._ms_left - elapsed, 0)
        if self._notice_changes() and store.is_quick():
            self._try_quick_write()
        if store.needs_copying():
            self._save_within(_SETTING_MS)
        if self._is_unsaved and self._was_playing and not is_playing and store.is_safe():
            self._save_within(0)  # People pause a game in order to switch off.
        if is_playing and calm == SILENT and store.is_nearly_full():
            self._save_within(0)  # Make room in the middle of a game, when few switch off.
        self._was_playing = is_playing
        if self._is_unsaved and self._ms_left <= self._head_start(calm):
            self.write()

    def is_safe(self) -> bool:
        return self._store.is_safe()

    def save_now(self) -> None:
        """Write what is unsaved, for a host that is about to stop."""
        self._notice_changes()
        if self._is_unsaved and self._store.is_quick():
            self._try_quick_write()
        if self._is_unsaved:
            self.write()

    def write(self) -> bool:
        """Write a whole copy, and tell whether it read back."""
        self._speaker.off()  # A note would drone on for as long as the chip stalls.
        self._has_failed = self._is_unsaved = not self._store.write(self._session.pack())
        if self._has_failed:
            self._ms_left = _RETRY_MS
            report("The board refused to save, so switching off will lose what is new.")
        return not self._has_failed

    def _head_start(self, calm: int) -> int:
        """Tell how long before its deadline a write may use a moment that is so calm."""
        if calm == MOVING:
            return 0
        return self._early_ms if calm == SILENT else self._early_ms // 2

    def _try_quick_write(self) -> None:
        if self._store.write_quickly(self._session.pack()):
            self._is_unsaved = self._has_failed = False
        else:
            self._save_within(_EARLY_MS)

    def _notice_changes(self) -> bool:
        session = self._session
        session.catch_up()
        if session.entries != self._seen_entries:
            self._save_within(_ENTRY_MS)
        elif session.packed_settings() != self._seen_settings:
            self._save_within(_SETTING_MS)
        elif session.positions != self._seen_positions:
            self._save_within(_MOVE_MS, _EARLY_MS_FOR_A_MOVE)
        else:
            return False
        self._note_session()
        return True

    def _note_session(self) -> None:
        session = self._session
        self._seen_entries = session.entries.copy()
        self._seen_settings = session.packed_settings()
        self._seen_positions = session.positions.copy()

    def _save_within(self, ms: int, early_ms: int = _EARLY_MS) -> None:
        """Set a deadline, unless an earlier one is set or a refused write is waiting to retry."""
        if not self._is_unsaved or (ms < self._ms_left and not self._has_failed):
            self._is_unsaved, self._ms_left, self._early_ms = True, ms, early_ms
