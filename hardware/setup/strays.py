"""Spots one of our keys on a line that does not begin with it, or with CLOWN_ misspelt."""

from micropython import const

_PREFIX = const("CLOWN")
# With nothing between CLOWN and the rest, only these tell our keys from a CLOWNFISH.
_FIRST_WORDS = """
BATTERY BEAT BRIGHTNESS BUTTON DECK DISPLAY GAME KIT LABELS LANGUAGE MUTE NEOPIXEL PACE PLAYER RGB
ROUND SEAT SELF SHIFT SIZE SPEAKER STEAL STICK VOLUME
"""
_MISSPELT = const("A key begins with something like CLOWN_. Write it like CLOWN_PLAYERS = 3.")
_MISPLACED = const("A CLOWN_ setting needs a line of its own, with nothing before CLOWN_.")


def notice_for(raw: bytes) -> str:
    """Return what to tell the owner about a line in capitals that is not ours, or ""."""
    words = _words_outside_texts(raw)
    for index, word in enumerate(words[:-1]):
        following = words[index + 1]
        if word.endswith(_PREFIX) and _begins_a_key(following):
            return _MISPLACED
        if word == _PREFIX and index == 0 and following != "=":
            return _MISPLACED
        if _is_misspelt(word) and _begins_a_key(following):
            return _MISSPELT
        if _begins_a_key(word.partition(_PREFIX)[2]):
            return _MISSPELT
    return ""


def _words_outside_texts(raw: bytes) -> list[str]:
    """Split a line into runs of letters and equals signs, without its comment and quoted texts."""
    kept = text = quote = ""
    escaped = False
    for sign in map(chr, raw):
        if not quote and sign == "#":
            break
        spaced = sign if "A" <= sign <= "Z" else " = " if sign == "=" else " "
        if not quote:
            kept += spaced
            quote = sign if sign in "\"'" and "=" in kept else ""  # A key may be in quotes too.
        elif sign == quote and not escaped:
            text = quote = ""
        else:
            text += spaced
        escaped = sign == "\\" and quote == '"' and not escaped
    return (kept + text).split()  # A text that is never closed hides nothing.


def _begins_a_key(word: str) -> bool:
    return any(map(word.startswith, _FIRST_WORDS.split()))


def _is_misspelt(word: str) -> bool:
    """Tell whether a word is CLOWN with its letters mixed up, or with one more, less or wrong."""
    if abs(len(word) - len(_PREFIX)) > 1:
        return False
    return sum(letter in word for letter in _PREFIX) >= len(_PREFIX) - 1
