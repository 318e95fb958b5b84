"""The .mpy format, as far as it takes to tell whether a board can load a file."""

import io

FIRMWARE_VERSIONS = (9, 10)  # those that are known to load it
HEADER = b"C\x06"

_HEADER_BYTES = 4
_SMALL_INT_BITS = 31
_STR, _BYTES, _TUPLE = 5, 6, 10  # kinds of constant; those before them have no contents


def has_our_format(data: bytes) -> bool:
    """Machine code is not, since it runs on one kind of chip only."""
    if not data.startswith(HEADER) or len(data) <= _HEADER_BYTES:
        return False
    chip, int_bits = data[2] >> 2, data[3]
    return not chip and int_bits <= _SMALL_INT_BITS


def is_whole(data: bytes) -> bool:
    """Its names, constants and functions end just where the file does."""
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
    length, flags = divmod(_number(file), 8)
    _take(file, length)
    for _ in range(_number(file) if flags & 4 else 0):
        _skip_function(file)


def _number(file: io.BytesIO) -> int:
    """Seven bits a byte. The eighth says that more follow."""
    number, byte = 0, 0x80
    while byte & 0x80:
        (byte,) = _take(file, 1)
        number = number << 7 | byte & 0x7F
    return number


def _take(file: io.BytesIO, count: int) -> bytes:
    if len(data := file.read(count)) < count:
        raise EOFError
    return data
