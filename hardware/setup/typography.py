"""Undoes what word processors make of quotes, spaces and dashes.

The file's encoding is not known, so each sign is listed in the bytes of all the usual ones.
"""

from micropython import const

_PUNCTUATION = const(b"\xe2\x80")  # In UTF-8, curly quotes, thin spaces and dashes begin so.
_BLANK_PUNCTUATION = const(b"\x82\x83\x89\x8b\x98\x99\x9a\x9c\x9d\x9e\xaf\xb9\xba")
_DASH_PUNCTUATION = const(b"\x90\x91\x92\x93\x94\x95")
_BLANKS_IN_UTF_8 = const((b"\xc2\xa0", b"\xc2\xab", b"\xc2\xb4", b"\xc2\xbb", b"\xef\xbb\xbf"))
_MINUS_IN_UTF_8 = const(b"\xe2\x88\x92")
_BLANK_BYTES = (
    b"\t`"
    b"\x82\x84\x8b\x91\x92\x93\x94\x9b\xa0\xab\xb4\xbb"  # These are Windows-1252.
    b"\xca\xd2\xd3\xd4\xd5"  # These are Mac Roman.
    b"\x0b\x18\x19\x1a\x1c\x1d\x1e"  # These are UTF-16, where the other byte reads as a space.
)
_DASH_BYTES = const(b"\x96\x97\x10\x11\x12\x13\x14")  # These are Windows-1252 and UTF-16.


def as_ascii(raw: bytes) -> bytes:
    """Turn quotes and spaces into a space, and dashes into a hyphen.

    Any other sign becomes a question mark. It spoils its value, so the owner gets a notice.
    """
    for last in _BLANK_PUNCTUATION:
        raw = raw.replace(_PUNCTUATION + bytes([last]), b" ")
    for last in _DASH_PUNCTUATION:
        raw = raw.replace(_PUNCTUATION + bytes([last]), b"-")
    for sign in _BLANKS_IN_UTF_8:
        raw = raw.replace(sign, b" ")
    return b"".join([_as_ascii(bytes([byte])) for byte in raw.replace(_MINUS_IN_UTF_8, b"-")])


def _as_ascii(byte: bytes) -> bytes:
    if byte in _BLANK_BYTES:
        return b" "
    if byte in _DASH_BYTES:
        return b"-"
    return byte if b" " <= byte <= b"~" else b"?"
