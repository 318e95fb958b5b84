"""The clowns that children have finished or dressed up. docs/saves.md describes their bytes.

Each owner has a shelf, and a new clown can push out only one from its own shelf.
"""

from micropython import const

from .anatomy import CARDS, DICE, Anatomy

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
        stored = entries.get("gallery") or bytes([_CLOWN_SIZE])
        self._size = max(stored[0], _CLOWN_SIZE)  # A later format may give a clown more bytes.
        self._clowns = stored[1:]
        self.bookmark: int | None = 0  # A child last looked at this clown, or at the album.

    def __len__(self) -> int:
        return len(self._clowns) // self._size

    def clown(self, number: int) -> tuple[Anatomy, list[int], bytes]:
        """Return a clown's kind, and its pictures and their paint from the shoes up."""
        start = number * self._size
        anatomy = CARDS if self._clowns[start] & _FROM_CARDS else DICE
        pictures, paint = unpack_parts(anatomy, self._clowns[start + 1 : start + _CLOWN_SIZE])
        return anatomy, pictures, paint

    def shelf_of(self, number: int) -> int:
        return (self._clowns[number * self._size] >> _SHELF_SHIFT) % SHELVES

    def on_shelf(self, shelf: int) -> list[int]:
        return [number for number in range(len(self)) if self.shelf_of(number) == shelf]

    def is_favourite(self, number: int) -> bool:
        return bool(self._clowns[number * self._size] & _FAVOURITE)

    def count_favourites(self) -> int:
        return sum(map(self.is_favourite, range(len(self))))

    def add(self, anatomy: Anatomy, pictures: list[int], shelf: int, paint: bytes = b"") -> None:
        """Keep a clown, unless it is here. On a full shelf, the oldest without a heart leaves."""
        parts, size, clowns = pack_parts(anatomy, pictures, paint), self._size, self._clowns
        flags = _FROM_CARDS if anatomy is CARDS else 0
        for start in range(0, len(clowns), size):
            if clowns.startswith(parts, start + 1) and clowns[start] & _FROM_CARDS == flags:
                return
        unloved = self._without_hearts(shelf)
        if unloved and not self._can_grow(shelf):
            clowns = clowns[: unloved[-1] * size] + clowns[(unloved[-1] + 1) * size :]
        clown = bytes([flags | shelf << _SHELF_SHIFT]) + parts
        self._store(clown + bytes(size - len(clown)) + clowns)
        self.bookmark = 0

    def give_heart(self, number: int) -> None:
        """Make a clown a favourite for good, unless its shelf would have no place for a new one."""
        shelf = self.shelf_of(number)
        if len(self._without_hearts(shelf)) > 1 or self._can_grow(shelf):
            self._set_heart(number, _FAVOURITE)

    def take_heart(self, number: int) -> None:
        self._set_heart(number, 0)

    def empty(self) -> None:
        self._store(b"")
        self.bookmark = 0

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
        clowns, start = self._clowns, number * self._size
        flags = clowns[start] & ~_FAVOURITE | heart
        self._store(clowns[:start] + bytes([flags]) + clowns[start + 1 :])

    def _store(self, clowns: bytes) -> None:
        self._clowns = clowns
        self._entries["gallery"] = bytes([self._size]) + clowns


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
