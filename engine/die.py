"""A seedable die that rolls the same on every interpreter."""

_WORDS = 0x10000  # A 16-bit word has this many values.
_MASK = _WORDS - 1
_WARM_UP_WORDS = 12  # Neighbouring seeds have parted ways after so many.


class Die:
    """This is the sfc16 generator. Its 16-bit words stay small, so a roll allocates nothing."""

    def __init__(self, seed: int | bytes = 0) -> None:
        if isinstance(seed, int):
            seed = str(seed).encode()
        self._a = self._b = self._c = self._count = 1
        for byte in seed:
            self._a ^= byte
            self._word()
            self._word()
        for _ in range(_WARM_UP_WORDS):
            self._word()

    def roll(self) -> int:
        """Return pips from 1 to 6."""
        return self.below(6) + 1

    def below(self, bound: int) -> int:
        """Return a whole number from 0 up to, but not including, `bound`."""
        if not 1 <= bound <= _WORDS:
            raise ValueError(f"bound must be 1 to 65536, not {bound}")
        fair_words = _WORDS - _WORDS % bound  # The rest would favour low numbers.
        word = self._word()
        while word >= fair_words:
            word = self._word()
        return word % bound

    @property
    def state(self) -> tuple[int, ...]:
        """The die's four words. A die that is given them rolls on exactly as this one would."""
        return self._a, self._b, self._c, self._count

    @state.setter
    def state(self, words: tuple[int, ...]) -> None:
        if len(words) != 4 or min(words) < 0 or max(words) > _MASK:
            raise ValueError("a die's state is four numbers from 0 to 65535")
        self._a, self._b, self._c, self._count = words

    def _word(self) -> int:
        """Take one step of sfc16, whose shifts these are, and return its word."""
        b = self._b
        c = self._c
        word = (self._a + b + self._count) & _MASK
        self._count = (self._count + 1) & _MASK
        self._a = b ^ (b >> 5)
        self._b = (c + (c << 3)) & _MASK
        self._c = (((c << 6) | (c >> 10)) + word) & _MASK
        return word
