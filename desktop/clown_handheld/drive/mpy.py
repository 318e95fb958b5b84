"""The .mpy format, as far as it takes to tell whether a board can load a file."""

import io

FIRMWARE_VERSIONS = (9, 10)  # those that are known to load it
HEADER = b"C\x06"

_HEADER_BYTES = 4
_MINOR_VERSION_BITS = 2
_SMALL_INT_BITS = 31
_MORE_FOLLOWS = 0x80
_FUNCTION_FLAG_BITS = 3  # they lie below its length
_HAS_INNER_FUNCTIONS = 0b100
_STR, _BYTES, _TUPLE = 5, 6, 10  # kinds of constant; those before them have no contents


def has_our_format(data: bytes) -> bool:
    """Tell whether any board can load this format. Machine code runs on only one kind of chip."""
    if not data.startswith(HEADER) or len(data) <= _HEADER_BYTES:
        return False
    features, int_bits = data[len(HEADER) : _HEADER_BYTES]
    chip = features >> _MINOR_VERSION_BITS
    return not chip and int_bits <= _SMALL_INT_BITS


def is_whole(data: bytes) -> bool:
    """Tell whether its names, constants and functions end just where the file does."""
    file = io.BytesIO(data[_HEADER_BYTES:])
    try:
        names, constants = _number(file), _number(file)
        for _ in range(names):
            length, built_in = divmod(_number(file), 2)
            _take(file, 0 if built_in else length + 1)
        for _ in range(constants):
            _skip_constant(file)
        _skip_function(file)
    except (EOFError, OverflowError, RecursionError):
        return False
    return not file.read()


def _skip_constant(file: io.BytesIO) -> None:
    (kind,) = _take(file, 1)
    if kind == _TUPLE:
        for _ in range(_number(file)):
            _skip_constant(file)
    elif kind >= _STR:
        _take(file, _number(file) + (kind in (_STR, _BYTES)))  # these end in a zero byte


def _skip_function(file: io.BytesIO) -> None:
    length, flags = divmod(_number(file), 1 << _FUNCTION_FLAG_BITS)
    _take(file, length)
    for _ in range(_number(file) if flags & _HAS_INNER_FUNCTIONS else 0):
        _skip_function(file)


def _number(file: io.BytesIO) -> int:
    """Read a number that has seven bits in each byte. The eighth says that more bytes follow."""
    number, byte = 0, _MORE_FOLLOWS
    while byte & _MORE_FOLLOWS:
        (byte,) = _take(file, 1)
        number = number << 7 | byte & ~_MORE_FOLLOWS
    return number


def _take(file: io.BytesIO, count: int) -> bytes:
    if len(data := file.read(count)) < count:
        raise EOFError
    return data
