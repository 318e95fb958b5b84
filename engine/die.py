"""A seedable die that rolls the same on every interpreter."""


class Die:
    """The sfc16 generator. Its 16-bit words keep every value small, so a roll allocates nothing."""

    def __init__(self, seed: int | bytes = 0) -> None:
        if isinstance(seed, int):
            seed = str(seed).encode()
        self._a = self._b = self._c = self._count = 1
        for byte in seed:
            self._a ^= byte
            self._word()
            self._word()
        for _ in range(12):  # so that neighbouring seeds part ways before the first roll
            self._word()

    def roll(self) -> int:
        """Pips from 1 to 6."""
        return self.below(6) + 1

    def below(self, bound: int) -> int:
        """A whole number from 0 up to, but not including, `bound`."""
        if not 1 <= bound <= 0x10000:
            raise ValueError(f"bound must be 1 to 65536, not {bound}")
        fair_words = 0x10000 - 0x10000 % bound  # the rest would favour low numbers
        word = self._word()
        while word >= fair_words:
            word = self._word()
        return word % bound

    @property
    def state(self) -> tuple[int, ...]:
        """Four 16-bit words. A die that is given them rolls on exactly as this one would."""
        return self._a, self._b, self._c, self._count

    @state.setter
    def state(self, words: tuple[int, ...]) -> None:
        if len(words) != 4 or min(words) < 0 or max(words) > 0xFFFF:
            raise ValueError("a die's state is four numbers from 0 to 65535")
        self._a, self._b, self._c, self._count = words

    def _word(self) -> int:
        b = self._b
        c = self._c
        word = (self._a + b + self._count) & 0xFFFF
        self._count = (self._count + 1) & 0xFFFF
        self._a = b ^ (b >> 5)
        self._b = (c + (c << 3)) & 0xFFFF
        self._c = (((c << 6) | (c >> 10)) + word) & 0xFFFF
        return word
