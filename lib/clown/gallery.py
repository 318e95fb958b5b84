"""The clowns that children have finished or chosen to keep. docs/saves.md has their bytes."""

ROOM = 30
_MOST_FAVOURITES = 24  # so that a whole table of new clowns always finds room
_SIZE = 9  # bytes of a clown: its flags, and a picture for each part
_OF_CARDS, _FAVOURITE = 1, 2
# For a clown of the dice game and of the card game: family, parts, and pictures of each part.
_BUILDS = (("dice", 8, 6), ("cards", 6, 25))


class Gallery:
    """The newest clown is number 0. Bytes that hold anything else give an empty gallery."""

    def __init__(self, packed: bytes) -> None:
        self.packed = packed
        whole = len(packed) % _SIZE == 0 and len(self) <= ROOM
        if not (whole and all(map(self._is_sound, range(len(self))))):
            self.packed = b""

    def __len__(self) -> int:
        return len(self.packed) // _SIZE

    def clown(self, number: int) -> tuple[str, bytes]:
        """The family of its pictures, and those from the shoes up."""
        start = number * _SIZE
        family, parts, _ = _BUILDS[self.packed[start] & _OF_CARDS]
        return family, self.packed[start + 1 : start + 1 + parts]

    def add(self, family: str, pictures: list[int]) -> None:
        if len(self) == ROOM:
            oldest = max(number for number in range(ROOM) if not self.is_favourite(number))
            self._replace(oldest * _SIZE, _SIZE, b"")
        flags = _OF_CARDS if family == "cards" else 0
        self.packed = bytes([flags] + pictures + [0, 0])[:_SIZE] + self.packed

    def keep(self, pictures: list[int]) -> None:
        """From the dressing room, where pressing twice should not keep it twice."""
        if not self or self.clown(0) != ("dice", bytes(pictures)):
            self.add("dice", pictures)

    def is_favourite(self, number: int) -> bool:
        return bool(self.packed[number * _SIZE] & _FAVOURITE)

    def flip_favourite(self, number: int) -> bool:
        """False if there is no room for another."""
        others = [self.is_favourite(other) for other in range(len(self)) if other != number]
        if sum(others) >= _MOST_FAVOURITES:
            return False
        self._replace(number * _SIZE, 1, bytes([self.packed[number * _SIZE] ^ _FAVOURITE]))
        return True

    def empty(self) -> None:
        self.packed = b""

    def _replace(self, start: int, length: int, new: bytes) -> None:
        self.packed = self.packed[:start] + new + self.packed[start + length :]

    def _is_sound(self, number: int) -> bool:
        each = _BUILDS[self.packed[number * _SIZE] & _OF_CARDS][2]
        parts = [picture // each for picture in self.clown(number)[1]]
        return parts == list(range(len(parts)))
