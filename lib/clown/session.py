"""All that the family has: settings, gallery and unfinished games. A change here gets saved."""

from micropython import const

from .gallery import FIRST_ANIMAL, TOGETHER, Gallery
from .notices import report
from .saving.blocks import pack_words
from .saving.saver import Saver
from .variants import EAGER, NAMES, PERSON, SEATS, VARIANTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.die import Die
    from hardware.device import Device

    from .anatomy import Anatomy
    from .play import Play
    from .saving.store import Store

_CRASHES_ALLOWED = const(2)


class Session:
    """`positions` has each game's bytes: how often it has crashed, and then its packed `Play`.
    It also has the dressing room's clown, which changes as often as a game does.

    `entries` has the rest of the save by name. `play` is the game that was last on the screen.
    """

    def __init__(
        self, device: "Device", store: "Store", entries: dict[str, bytes], settings: dict[str, str]
    ) -> None:
        self._chip = device.chip
        self.settings = settings
        self.positions = {name: entries.pop(name, b"") for name in NAMES + ["dressing"]}
        self.entries = entries
        self.gallery = Gallery(entries)
        self.play: Play | None = None
        # The circus shows this clown (its anatomy, pictures and paint), and then that screen.
        self.performer: tuple[Anatomy, list[int], bytes] | None = None
        self.way_back = "title"
        self._noted_moves, self._noted_phase = 0, ""
        self._stirred = 0
        self.saver = Saver(self, store, device.speaker)

    def stir(self, now: int) -> None:
        """Take in the time of a press, so that games differ even on a chip with no noise."""
        self._stirred = (self._stirred * 31 + (now & 0xFFFF)) & 0xFFFFFF

    def new_die(self) -> "Die":
        from engine.die import Die

        return Die(self._chip.noise() + str(self._stirred).encode())

    def seated(self) -> list[str]:
        """Tell who sits in each seat: a person or a kind of robot."""
        settings = self.settings
        return [settings[f"seat_{seat + 1}"] for seat in range(int(settings["players"]))]

    def seat(self, kinds: list[str]) -> None:
        self.settings["players"] = str(len(kinds))
        for seat in range(SEATS):
            self.settings[f"seat_{seat + 1}"] = kinds[seat] if seat < len(kinds) else PERSON

    def usual_kinds(self) -> list[str]:
        """Tell who is seated, with a robot wherever the chosen game needs more players."""
        kinds = self.seated()
        return kinds + [EAGER] * (VARIANTS[self.settings["game"]].fewest - len(kinds))

    def animal(self, seat: int) -> int:
        """Return the number of a seat's animal, which also settles its colour and its tune."""
        chosen = self.entries.get("animals", b"")
        return chosen[seat] if sorted(chosen) == list(range(SEATS)) else seat

    def choose_animal(self, seat: int, animal: int) -> None:
        """Give a seat an animal. The seat that had it gets this seat's old one."""
        animals = [self.animal(each) for each in range(SEATS)]
        animals[animals.index(animal)], animals[seat] = animals[seat], animal
        self.entries["animals"] = bytes(animals)

    def is_unfinished(self, name: str) -> bool:
        position = self.positions[name]
        return bool(position) and position[0] < _CRASHES_ALLOWED

    def start(self, kinds: list[str]) -> str:
        """Begin the chosen game with these players, and name its screen."""
        from .play import deal

        name = self.settings["game"]
        if abandoned := self.unpack(name):
            self._keep_clowns(abandoned)
        self._put_on_table(deal(name, kinds, self.settings, self.new_die()))
        self._note_position()
        return name

    def go_on(self, name: str) -> str:
        """Take up an unfinished game, and name its screen."""
        self.catch_up()
        self.settings["game"] = name
        if not (self.play and self.play.name == name):
            self._put_on_table(self.unpack(name))
        if not self.play:
            self.positions[name] = b""
            return "players"
        return name

    def finish(self) -> None:
        """Stop offering the game, as its result has been seen."""
        assert self.play
        self.catch_up()
        self.positions[self.play.name] = b""

    def put_down(self) -> None:
        """Take the game off the table. Its position stays."""
        self.catch_up()
        self.play = None

    def unpack(self, name: str) -> "Play | None":
        if not self.is_unfinished(name):
            return None
        from .play import unpack

        return unpack(name, self.positions[name][1:])

    def catch_up(self) -> None:
        """Note the game's position if a move has changed it."""
        game = self.play.game if self.play else None
        if game and (game.moves_made != self._noted_moves or game.phase != self._noted_phase):
            self._note_position()

    def fall_back(self) -> None:
        """Return to the noted position after a crash. That may be the cause, so tries are few."""
        assert self.play
        name = self.play.name
        if self.is_unfinished(name):
            position = self.positions[name]
            self.positions[name] = bytes([position[0] + 1]) + position[1:]
            if not self.is_unfinished(name):
                report("The saved game crashed twice, and is set aside.")
        self.play = None

    def pack(self) -> dict[str, bytes]:
        """Return every entry of the save."""
        entries = dict(self.entries, settings=pack_words(self.settings))
        entries.update(self.positions)
        return entries

    def _put_on_table(self, play: "Play | None") -> None:
        self.play = play
        if play:
            self._noted_moves, self._noted_phase = play.game.moves_made, play.game.phase

    def _note_position(self) -> None:
        play = self.play
        assert play
        self._put_on_table(play)
        self.positions[play.name] = b"\0" + play.pack()
        if play.round_has_ended():
            self._keep_clowns(play)

    def _keep_clowns(self, play: "Play") -> None:
        for seat in range(len(play.game.figures)):
            if play.is_a_childs(seat) and play.is_finished(seat):
                shelf = TOGETHER if play.is_shared() else FIRST_ANIMAL + self.animal(seat)
                self.gallery.add(play.anatomy, play.pictures(seat), shelf)
