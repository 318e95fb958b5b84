"""All that the family has: settings, gallery and unfinished games. A change here gets saved."""

from micropython import const

from clown.saving.blocks import pack_words
from clown.saving.saver import Saver

from .notices import report
from .seats import SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from clown.saving.store import Store
    from engine.die import Die
    from hardware.device import Device

    from .anatomy import Anatomy
    from .play import Play

_CRASHES_ALLOWED = const(2)


class Session:
    """`positions` has what changes often, which a slow chip may take 30 seconds to save.

    That is the dressing room's clown, the album, and each game's bytes: how often it has crashed,
    and then its packed `Play`.

    `entries` has the rest of the save by name, such as the gallery, and is saved within a second.
    `play` is the game that is on the table.
    """

    def __init__(
        self,
        device: "Device",
        store: "Store",
        entries: dict[str, bytes],
        positions: dict[str, bytes],
        settings: dict[str, str],
    ) -> None:
        self._device = device
        self.settings = settings
        self.positions = positions
        self.entries = entries
        self.play: Play | None = None
        # The circus shows this clown (its anatomy, pictures and paint), and then that screen.
        self.performer: tuple[Anatomy, list[int], bytes] | None = None
        self.way_back = "title"
        self.bookmark: int | None = 0  # The gallery opens at this clown, or else at the album.
        self._noted_moves, self._noted_phase = 0, ""
        self._stirred = 0
        self._packed_settings: tuple[dict[str, str], bytes] = {}, b""
        self.saver = Saver(self, store, device.speaker)

    def stir(self, now: int) -> None:
        """Take in the time of a press, so that games differ even on a chip with no noise."""
        self._stirred = (self._stirred * 31 + (now & 0xFFFF)) & 0xFFFFFF

    def new_die(self) -> "Die":
        from engine.die import Die

        return Die(self._device.noise() + str(self._stirred).encode())

    def animal(self, seat: int) -> int:
        """Return the number of a seat's animal, which also settles its colour and its tune."""
        chosen = self.entries.get("animals", b"")
        return chosen[seat] if sorted(chosen) == list(range(SEATS)) else seat

    def position(self, name: str) -> bytes:
        """Return an unfinished game's packed `Play`."""
        return self.positions[name][1:]

    def is_unfinished(self, name: str) -> bool:
        position = self.positions[name]
        return bool(position) and position[0] < _CRASHES_ALLOWED

    def take_up(self, play: "Play") -> None:
        """Put a game on the table, as its position has it."""
        self.play = play
        self._noted_moves, self._noted_phase = play.game.moves_made, play.game.phase

    def put_down(self) -> None:
        """Take the game off the table. Its position stays."""
        self.catch_up()
        self.play = None

    def finish(self) -> None:
        """Stop offering the game, as its result has been seen."""
        assert self.play
        self.catch_up()
        self.positions[self.play.name] = b""

    def catch_up(self) -> None:
        """Note the game's position if a move has changed it."""
        game = self.play.game if self.play else None
        if game and (game.moves_made != self._noted_moves or game.phase != self._noted_phase):
            self.note_position()

    def note_position(self) -> None:
        assert self.play
        self.take_up(self.play)
        self.positions[self.play.name] = b"\0" + self.play.pack()

    def fall_back(self) -> None:
        """Return to the noted position after a crash. That may be the cause, so tries are few."""
        assert self.play
        name = self.play.name
        if self.is_unfinished(name):
            self.positions[name] = bytes([self.positions[name][0] + 1]) + self.position(name)
            if not self.is_unfinished(name):
                report("The saved game crashed twice, and is set aside.")
        self.play = None

    def remember_for_restart(self, screen_name: str) -> None:
        """Note where the child is, so that a restart can bring her back there."""
        _, pictures, paint = self.performer or (None, [], b"")
        words = f"{screen_name} {self.way_back} {self.bookmark or 0} {len(pictures)} "
        self.entries["restart"] = words.encode() + bytes(pictures) + paint

    def packed_settings(self) -> bytes:
        """Return the settings' entry. It is packed anew only after a change."""
        if self._packed_settings[0] != self.settings:
            self._packed_settings = self.settings.copy(), pack_words(self.settings)
        return self._packed_settings[1]

    def pack(self) -> dict[str, bytes]:
        """Return every entry of the save."""
        entries = dict(self.entries, settings=self.packed_settings())
        entries.update(self.positions)
        return entries
