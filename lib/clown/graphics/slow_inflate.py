"""Inflates a picture in place, where the firmware has no zlib or the heap has no gap for it.

It reads only what a pack holds: one block of DEFLATE with the fixed codes (RFC 1951, 3.2.6).
"""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import BufferedReader

_BLOCK_HEADER_BITS = const(3)
_END_OF_BLOCK = const(256)  # Lower symbols are bytes, and higher ones start a repeat.
_LONGEST_REPEAT_SYMBOL = const(285)
_SHORTEST_REPEAT = const(3)
_LONGEST_REPEAT = const(258)
_DISTANCE_CODE_BITS = const(5)
# For each run of codes: their length in bits, the first and the last, and the first one's symbol.
_CODES = ((7, 0, 23, 256), (8, 48, 191, 0), (8, 192, 199, 280), (9, 400, 511, 144))


def inflate(file: "BufferedReader", output: memoryview) -> None:
    """Fill `output` from where the file stands. It needs no other buffer."""
    bits, filled = _Bits(file), 0
    bits.number(_BLOCK_HEADER_BITS)
    while filled < len(output):
        symbol = bits.symbol()
        if symbol < _END_OF_BLOCK:
            output[filled] = symbol
            filled += 1
            continue
        length = _LONGEST_REPEAT
        if symbol != _LONGEST_REPEAT_SYMBOL:
            length = _SHORTEST_REPEAT + bits.amount(symbol - _END_OF_BLOCK - 1, group=4)
        distance = 1 + bits.amount(bits.code(_DISTANCE_CODE_BITS), group=2)
        for at in range(filled, min(filled + length, len(output))):
            output[at] = output[at - distance]
        filled += length


class _Bits:
    def __init__(self, file: "BufferedReader") -> None:
        self._file, self._byte = file, bytearray(1)
        self._waiting = self._count = 0  # These bits have been read from the file, but not used.

    def number(self, count: int) -> int:
        """Read a number, whose lowest bit comes first."""
        while self._count < count:
            self._file.readinto(self._byte)
            self._waiting |= self._byte[0] << self._count
            self._count += 8
        number = self._waiting & (1 << count) - 1
        self._waiting >>= count
        self._count -= count
        return number

    def code(self, count: int, code: int = 0) -> int:
        """Read so many more bits of a code, whose highest bit comes first."""
        backwards = self.number(count)
        for place in range(count):
            code = code << 1 | backwards >> place & 1
        return code

    def symbol(self) -> int:
        code = known = 0
        for length, first, last, symbol in _CODES:
            code, known = self.code(length - known, code), length
            if code <= last:
                return symbol + code - first
        raise ValueError("not a fixed code")

    def amount(self, code: int, group: int) -> int:
        """Read the rest of a length or a distance. Each `group` of codes has one bit more."""
        extra = code // group - 1
        return code if extra < 1 else ((group + code % group) << extra) + self.number(extra)
