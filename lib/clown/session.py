"""The family's settings, game and gallery, and their way through a power cut or a crash."""

from engine import Die
from engine.game import BREAK, OVER

from . import save, variants
from .gallery import Gallery
from .play import EAGER, PERSON, SEATS, Play
from .status import report

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.chip import Chip

_CRASHES_ALLOWED = 2


class Session:
    """Holds the latest save in RAM too, so a crash resumes even where storage fails."""

    def __init__(
        self, chip: "Chip", settings: dict[str, str], typed: dict[str, str], stored: list[bytes]
    ) -> None:
        """`stored` has the save's fields after the two of the settings."""
        crashes, self._packed_play, self._wardrobe, clowns = stored
        self._chip = chip
        self.settings = settings
        self.typed = typed  # in settings.toml, so that an edit can be noticed
        self.gallery = Gallery(clowns)
        self._crashes = min(sum(crashes), _CRASHES_ALLOWED)
        self._saved = self._fields()
        self._stirred = 0
        self.wants_saving = False  # the loop does it, once the next picture stands
        self.play = self._saved_play()
        self._ended = self._has_ended()  # then its clowns are in the gallery already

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
        """For good. Clowns that were finished before the others are kept all the same."""
        if self.play and not self._ended:
            self._keep_clowns(self.play)
        self.play, self.wants_saving = None, True

    def welcome_clowns(self) -> bool:
        """As a round or a game ends, the children's clowns are kept. True once, if it is a game."""
        play, had_ended, self._ended = self.play, self._ended, self._has_ended()
        if had_ended or not (play and self._ended):
            return False
        self._keep_clowns(play)
        return play.game.over

    def keep(self) -> bool:
        """Take note of the position, and tell whether there is now something to write."""
        play, self.wants_saving = self.play, False
        packed = save.pack_play(play) if play and not play.game.over else b""
        set_aside = self._crashes >= _CRASHES_ALLOWED
        if packed != self._packed_play and (packed or not set_aside):
            self._packed_play, self._crashes = packed, 0
            self._wardrobe = play.wardrobe.to_bytes(2, "little") if play and packed else b""
        return self._fields() != self._saved

    def write(self) -> None:
        fields = self._fields()
        try:
            if self._chip.storage is not None:
                save.write(self._chip.storage, fields)
            self._saved = fields
        except (OSError, RuntimeError, ValueError):  # the next occasion tries again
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
        self._ended = self._has_ended()

    def _keep_clowns(self, play: Play) -> None:
        for seat in range(play.game.players):
            if play.is_person(seat) and play.is_finished(seat):
                self.gallery.add(play.family, play.pictures(seat))

    def _has_ended(self) -> bool:
        return self.play is not None and self.play.game.phase in (BREAK, OVER)

    def _deal(self, name: str, kinds: list[str]) -> str:
        die = self.new_die()
        game = variants.named(name).rules(len(kinds), die.below(len(kinds)), self.settings)
        self.play = Play(game, die, kinds, die.state[0])
        return name

    def _saved_play(self) -> Play | None:
        set_aside = self._crashes >= _CRASHES_ALLOWED
        return None if set_aside else save.unpack_play(self._packed_play, self._wardrobe)

    def _fields(self) -> list[bytes]:
        words = [save.pack_words(self.settings), save.pack_words(self.typed)]
        return words + [
            bytes([self._crashes]),
            self._packed_play,
            self._wardrobe,
            self.gallery.packed,
        ]
