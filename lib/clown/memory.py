"""What outlives a power cut: the settings and the unfinished game."""

from . import save_format, settings
from .play import Play
from .status import report

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nvm import ByteArray

_CRASHES_ALLOWED = 2


class Memory:
    """Holds the latest save in RAM too, so a crash resumes even where storage fails."""

    def __init__(
        self, storage: "ByteArray | None", typed: dict[str, str] | None, problems: list[str]
    ) -> None:
        """`typed` is what settings.toml says, or None if it could not be read."""
        self._storage = storage
        chosen, last_typed, crashes, self._play = self._read() or (b"", b"", b"", b"")
        self._crashes = min(sum(crashes), _CRASHES_ALLOWED)
        self.settings = settings.defaults()
        self.settings.update(settings.checked(save_format.unpack_words(chosen), []))
        self._typed = settings.checked(save_format.unpack_words(last_typed), [])
        if typed is not None:
            self._follow_file(settings.checked(typed, problems))
        self._saved = self._fields()

    def resume(self) -> Play | None:
        return save_format.unpack_play(self._play) if self._crashes < _CRASHES_ALLOWED else None

    def keep(self, play: Play | None) -> bool:
        """Take note of the position, and tell whether there is now something to write."""
        packed = save_format.pack_play(play) if play and not play.game.over else b""
        set_aside = self._crashes >= _CRASHES_ALLOWED
        if packed != self._play and (packed or not set_aside):
            self._play, self._crashes = packed, 0
        return self._fields() != self._saved

    def write(self) -> None:
        """Wears the flash and stalls the chip, so it is for rare and quiet moments."""
        self._saved = self._fields()
        if self._storage is not None:
            block = save_format.seal(self._saved)
            try:
                self._storage[: len(block)] = block
            except (OSError, RuntimeError, ValueError):
                report("The board refused to save, so a power cut will lose this game.")

    def blame(self) -> None:
        """After a crash. The saved game may be the cause, so it gets only so many tries."""
        if self._play and self._crashes < _CRASHES_ALLOWED:
            self._crashes += 1
            self.write()
            if self._crashes == _CRASHES_ALLOWED:
                report("The saved game crashed twice, and is set aside.")

    def health(self) -> str:
        """Writes what is already saved, and reads it back."""
        self.write()
        return "works" if self._read() == self._saved else "FAILS"

    def reset_settings(self) -> None:
        self.settings.update(settings.defaults())
        self.settings.update(self._typed)

    def _follow_file(self, typed: dict[str, str]) -> None:
        if typed != self._typed:
            defaults = settings.defaults()
            self.settings.update({name: defaults[name] for name in self._typed})
            self.settings.update(typed)
            self._typed = typed

    def _fields(self) -> list[bytes]:
        defaults = settings.defaults()
        chosen = {name: word for name, word in self.settings.items() if word != defaults[name]}
        words = [save_format.pack_words(chosen), save_format.pack_words(self._typed)]
        return words + [bytes([self._crashes]), self._play]

    def _read(self) -> list[bytes] | None:
        if self._storage is None:
            return None
        try:
            return save_format.unseal(bytes(self._storage[: save_format.LONGEST]))
        except (OSError, RuntimeError):
            return None
