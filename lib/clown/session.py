"""The family's settings and game, and their way through a power cut or a crash."""

from engine import Die

from . import save, variants
from .play import EAGER, PERSON, SEATS, Play
from .status import report

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.chip import Chip

_CRASHES_ALLOWED = 2


class Session:
    """Holds the latest save in RAM too, so a crash resumes even where storage fails."""

    def __init__(
        self,
        chip: "Chip",
        settings: dict[str, str],
        typed: dict[str, str],
        crashes: int,
        packed_play: bytes,
    ) -> None:
        self._chip = chip
        self.settings = settings
        self.typed = typed  # in settings.toml, so that an edit can be noticed
        self._crashes = min(crashes, _CRASHES_ALLOWED)
        self._packed_play = packed_play
        self._saved = self._fields()
        self._stirred = 0
        self.wants_saving = False  # the loop does it, once the next picture stands
        self.play = self._saved_play()

    def stir(self, now: int) -> None:
        """The timing of presses makes each game another, even on a chip with no noise."""
        self._stirred = (self._stirred * 31 + (now & 0xFFFF)) & 0xFFFFFF

    def new_die(self) -> Die:
        return Die(self._chip.noise() + str(self._stirred).encode())

    def usual_kinds(self) -> list[str]:
        """Who played last, with a robot wherever the chosen game needs more."""
        settings = self.settings
        kinds = [settings[f"seat_{seat + 1}"] for seat in range(int(settings["players"]))]
        return kinds + [EAGER] * (variants.named(settings["game"]).fewest - len(kinds))

    def start(self, kinds: list[str]) -> str:
        """Begin the chosen game with these players, remember them, and name its screen."""
        self.settings["players"] = str(len(kinds))
        for seat in range(SEATS):
            self.settings[f"seat_{seat + 1}"] = kinds[seat] if seat < len(kinds) else PERSON
        return self._deal(self.settings["game"], kinds)

    def rematch(self, play: Play) -> str:
        return self._deal(play.name, play.kinds)

    def leave_game(self) -> None:
        self.play = None
        if self._packed_play:  # or it would be offered again after a power cut
            self.wants_saving = True

    def keep(self) -> bool:
        """Take note of the position, and tell whether there is now something to write."""
        play, self.wants_saving = self.play, False
        packed = save.pack_play(play) if play and not play.game.over else b""
        set_aside = self._crashes >= _CRASHES_ALLOWED
        if packed != self._packed_play and (packed or not set_aside):
            self._packed_play, self._crashes = packed, 0
        return self._fields() != self._saved

    def write(self) -> None:
        self._saved = self._fields()
        if self._chip.storage is not None:
            try:
                save.write(self._chip.storage, self._saved)
            except (OSError, RuntimeError, ValueError):
                report("The board refused to save, so a power cut will lose this game.")

    def reads_back(self) -> bool:
        return save.read(self._chip.storage) == self._saved

    def fall_back(self) -> None:
        """After a crash, to the saved game. That may be the cause, so it gets few tries."""
        if self._packed_play and self._crashes < _CRASHES_ALLOWED:
            self._crashes += 1
            self.write()
            if self._crashes == _CRASHES_ALLOWED:
                report("The saved game crashed twice, and is set aside.")
        self.play = self._saved_play()

    def _deal(self, name: str, kinds: list[str]) -> str:
        die = self.new_die()
        game = variants.named(name).rules(len(kinds), die.below(len(kinds)), self.settings)
        self.play = Play(game, die, kinds)
        return name

    def _saved_play(self) -> Play | None:
        return save.unpack_play(self._packed_play) if self._crashes < _CRASHES_ALLOWED else None

    def _fields(self) -> list[bytes]:
        words = [save.pack_words(self.settings), save.pack_words(self.typed)]
        return words + [bytes([self._crashes]), self._packed_play]
