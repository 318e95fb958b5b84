"""The clowns that children have finished or dressed up. docs/saves.md describes their bytes."""

from micropython import const

from .anatomy import CARDS, DICE, Anatomy

# A clown is a byte of flags and then a byte for each part's picture.
_CLOWN_SIZE = const(9)
_FROM_CARDS = const(1)
_FAVOURITE = const(2)
_DRESSED_UP = const(4)

# Each kind has a shelf of its own, so that dressing up cannot push out a clown from a game.
_ROOM_FROM_GAMES = const(30)
_ROOM_DRESSED_UP = const(18)
_ROOM_WITHOUT_HEARTS = const(6)  # on each shelf, so that a whole table's clowns always fit


class Gallery:
    """The newest clown is number 0. They live in the save's entry "gallery"."""

    def __init__(self, entries: dict[str, bytes]) -> None:
        self._entries = entries
        stored = entries.get("gallery") or bytes([_CLOWN_SIZE])
        size = max(stored[0], _CLOWN_SIZE)  # A later format may give each clown more bytes.
        self._size, self._clowns = size, stored[1:]
        if len(self._clowns) % size or not all(map(self._is_sound, range(len(self)))):
            whole = [self._bytes(number) for number in range(len(self)) if self._is_sound(number)]
            self._clowns = b"".join(whole)

    def __len__(self) -> int:
        return len(self._clowns) // self._size

    def clown(self, number: int) -> tuple[Anatomy, bytes]:
        """Return its kind, and its pictures from the shoes up."""
        anatomy = CARDS if self._has(number, _FROM_CARDS) else DICE
        return anatomy, self._bytes(number)[1 : 1 + anatomy.parts]

    def add(self, anatomy: Anatomy, pictures: list[int], dressed_up: bool = False) -> None:
        """Keep a clown, unless it is here already. The oldest one without a heart makes room."""
        for number in range(len(self)):
            if self.clown(number) == (anatomy, bytes(pictures)):
                return
        shelf = self._shelf(dressed_up)
        if len(shelf) >= _room(dressed_up):
            self._replace(max(old for old in shelf if not self.is_favourite(old)), b"")
        flags = (_FROM_CARDS if anatomy is CARDS else 0) | (_DRESSED_UP if dressed_up else 0)
        clown = bytes([flags] + pictures)
        self._store(clown + bytes(self._size - len(clown)) + self._clowns)

    def is_favourite(self, number: int) -> bool:
        return self._has(number, _FAVOURITE)

    def count_favourites(self) -> int:
        return sum(map(self.is_favourite, range(len(self))))

    def give_heart(self, number: int) -> bool:
        """Make a clown a favourite, which stays for good. Return False if there are too many."""
        dressed_up = self._has(number, _DRESSED_UP)
        others = [other for other in self._shelf(dressed_up) if other != number]
        if sum(map(self.is_favourite, others)) >= _room(dressed_up) - _ROOM_WITHOUT_HEARTS:
            return False
        clown = self._bytes(number)
        self._replace(number, bytes([clown[0] | _FAVOURITE]) + clown[1:])
        return True

    def take_heart(self, number: int) -> None:
        clown = self._bytes(number)
        self._replace(number, bytes([clown[0] & ~_FAVOURITE]) + clown[1:])

    def empty(self) -> None:
        self._store(b"")

    def _shelf(self, dressed_up: bool) -> list[int]:
        return [each for each in range(len(self)) if self._has(each, _DRESSED_UP) == dressed_up]

    def _has(self, number: int, flag: int) -> bool:
        return bool(self._clowns[number * self._size] & flag)

    def _bytes(self, number: int) -> bytes:
        return self._clowns[number * self._size : (number + 1) * self._size]

    def _replace(self, number: int, clown: bytes) -> None:
        start = number * self._size
        self._store(self._clowns[:start] + clown + self._clowns[start + self._size :])

    def _store(self, clowns: bytes) -> None:
        self._clowns = clowns
        self._entries["gallery"] = bytes([self._size]) + clowns

    def _is_sound(self, number: int) -> bool:
        anatomy, pictures = self.clown(number)
        return list(map(anatomy.part_of, pictures)) == list(range(anatomy.parts))


def _room(dressed_up: bool) -> int:
    return _ROOM_DRESSED_UP if dressed_up else _ROOM_FROM_GAMES
