"""The clowns that children have finished or dressed up. docs/saves.md describes their bytes.

Each owner has a shelf, and a new clown can push out only one from its own shelf.
"""

from micropython import const

from clown.anatomy import CARDS, DICE, Anatomy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from clown.play import Play
    from clown.session import Session

# These are the shelves. Nobody's has the clowns of old saves, and each animal has one at the end.
NOBODY = const(0)
DRESSED_UP = const(1)
TOGETHER = const(2)
FIRST_ANIMAL = const(3)
SHELVES = const(9)

# A clown is a byte of flags, with its shelf above them, and then a byte for each part.
_CLOWN_SIZE = const(9)
_FROM_CARDS = const(1)
_FAVOURITE = const(2)
_SHELF_SHIFT = const(2)

_ROOM = const(83)  # So many clowns fit in 750 bytes of the save.
_ROOM_RESERVED = const(4)  # Each shelf is sure of so many places, however full the others are.
_LONGEST_SHELF = const(20)


class Gallery:
    """Keeps the clowns in the save's entry "gallery". The newest is number 0."""

    def __init__(self, entries: dict[str, bytes]) -> None:
        self._entries = entries
        self._stored = entries.get("gallery") or bytes([_CLOWN_SIZE])
        self._size = max(self._stored[0], _CLOWN_SIZE)  # A later format may give a clown more.

    def __len__(self) -> int:
        return (len(self._stored) - 1) // self._size

    def clown(self, number: int) -> tuple[Anatomy, list[int], bytes]:
        """Return a clown's kind, and its pictures and their paint from the shoes up."""
        start = self._start(number)
        anatomy = CARDS if self._stored[start] & _FROM_CARDS else DICE
        pictures, paint = unpack_parts(anatomy, self._stored[start + 1 : start + _CLOWN_SIZE])
        return anatomy, pictures, paint

    def shelf_of(self, number: int) -> int:
        return (self._stored[self._start(number)] >> _SHELF_SHIFT) % SHELVES

    def on_shelf(self, shelf: int) -> list[int]:
        return [number for number in range(len(self)) if self.shelf_of(number) == shelf]

    def is_favourite(self, number: int) -> bool:
        return bool(self._stored[self._start(number)] & _FAVOURITE)

    def add(self, anatomy: Anatomy, pictures: list[int], shelf: int, paint: bytes = b"") -> None:
        """Keep a clown, unless it is here. On a full shelf, the oldest without a heart leaves."""
        parts, stored = pack_parts(anatomy, pictures, paint), self._stored
        flags = _FROM_CARDS if anatomy is CARDS else 0
        for start in range(1, len(stored), self._size):
            if stored.startswith(parts, start + 1) and stored[start] & _FROM_CARDS == flags:
                return
        unloved = self._without_hearts(shelf)
        if unloved and not self._can_grow(shelf):
            self._replace(self._start(unloved[-1]), self._size, b"")
        clown = bytes([flags | shelf << _SHELF_SHIFT]) + parts
        self._replace(self._start(0), 0, clown + bytes(self._size - len(clown)))

    def give_heart(self, number: int) -> None:
        """Make a clown a favourite for good, unless its shelf would have no place for a new one."""
        shelf = self.shelf_of(number)
        if len(self._without_hearts(shelf)) > 1 or self._can_grow(shelf):
            self._set_heart(number, _FAVOURITE)

    def take_heart(self, number: int) -> None:
        self._set_heart(number, 0)

    def empty(self) -> None:
        self._replace(self._start(0), len(self._stored), b"")

    def _without_hearts(self, shelf: int) -> list[int]:
        return [number for number in self.on_shelf(shelf) if not self.is_favourite(number)]

    def _can_grow(self, shelf: int) -> bool:
        """Tell whether a shelf can have another place, without one that another is sure of."""
        counts, hearts = [0] * SHELVES, [0] * SHELVES
        for number in range(len(self)):
            counts[self.shelf_of(number)] += 1
            hearts[self.shelf_of(number)] += self.is_favourite(number)
        taken = sum(max(count, loved + 1, _ROOM_RESERVED) for count, loved in zip(counts, hearts))
        return counts[shelf] < (_LONGEST_SHELF if taken < _ROOM else _ROOM_RESERVED)

    def _set_heart(self, number: int, heart: int) -> None:
        start = self._start(number)
        self._replace(start, 1, bytes([self._stored[start] & ~_FAVOURITE | heart]))

    def _start(self, number: int) -> int:
        """Tell where a clown begins in the entry, whose first byte is the size of a clown."""
        return 1 + number * self._size

    def _replace(self, start: int, length: int, new: bytes) -> None:
        self._stored = self._stored[:start] + new + self._stored[start + length :]
        self._entries["gallery"] = self._stored


def keep_clowns(session: "Session", play: "Play") -> None:
    """Put each clown that a child has finished on her shelf."""
    gallery = Gallery(session.entries)
    for seat in range(len(play.game.figures)):
        if play.is_a_childs(seat) and play.is_finished(seat):
            shelf = TOGETHER if play.is_shared() else FIRST_ANIMAL + session.animal(seat)
            gallery.add(play.anatomy, play.pictures(seat), shelf)


def pack_parts(anatomy: Anatomy, pictures: list[int], paint: bytes) -> bytes:
    """Give each part a byte: its picture, plus a part's count of pictures for each step of paint.

    Only the dice game's clowns can be painted, and they have few enough pictures for that.
    """
    steps = paint or bytes(len(pictures))
    return bytes(each + step * anatomy.pictures_of_a_part for each, step in zip(pictures, steps))


def unpack_parts(anatomy: Anatomy, packed: bytes) -> tuple[list[int], bytes]:
    """Return the pictures and the paint. Any bytes give a clown that can be drawn."""
    count, parts = anatomy.pictures_of_a_part, range(anatomy.parts)
    pictures = [part * count + packed[part] % count for part in parts]
    return pictures, bytes(max(packed[part] // count - part, 0) for part in parts)
