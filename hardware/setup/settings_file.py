"""Reads our lines of a settings file, however an editor saved it.

os.getenv would not do: it differs between firmware versions, and cannot list keys.
No message repeats a line: with a line break missing, it may hold a password.
"""

from micropython import const

from . import NO_SUCH_FILE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import BinaryIO

_PREFIX = const("CLOWN")
_AFTER_PREFIX = const(("_", "-", ".", " ", "="))
_KEY_LETTERS = const("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.")
_LONGEST_KEY = const(24)
_LARGEST_FILE = const(65536)
_MOST_LINES = const(64)
_TOO_LARGE = const("is too large. Allowed: 64 KB, with 64 CLOWN_ lines.")
_CHUNK = const(256)
# Of a long line, only so many bytes of each end are kept.
_HEAD = const(200)
_TAIL = const(80)
_TRIPLE_QUOTES = const((b'"""', b"'''"))
_INDENT_AND_BYTE_ORDER_MARKS = const(b" \t\xef\xbb\xbf\xfe\xff")


def read_typed(problems: list[str]) -> dict[str, str] | None:
    values = read("/settings.toml", problems)
    if read("/settings.toml.txt", []):
        problems.append("settings.toml.txt is ignored. Rename it to settings.toml.")
    return values


def read(path: str, problems: list[str]) -> dict[str, str] | None:
    """Read a file as `parse` does. A missing one has no values; an unreadable one gives None."""
    try:
        with open(path, "rb") as file:
            return parse(file, problems)
    except OSError as error:
        if error.errno == NO_SUCH_FILE:
            return {}
        problems.append(f"{path[1:]} cannot be read (error {error.errno}). Save it again.")
    except ValueError as error:
        problems.append(f"{path[1:]} {error}")
    return None


def parse(file: "BinaryIO", problems: list[str]) -> dict[str, str]:
    """Return the values in capitals, by key without CLOWN_. An unusable file raises ValueError."""
    values: dict[str, str] = {}
    for line in _our_lines(file, problems):
        _read_line(line.split("#")[0], values, problems)
    return values


def _our_lines(file: "BinaryIO", problems: list[str]) -> list[str]:
    """Return our lines without their CLOWN_, with those of a [clown] table spelled likewise."""
    lines: list[str] = []
    table = ""  # Inside a table of ours, this is a prefix such as "CLOWN.".
    for raw in _outside_long_texts(_lines(file)):
        if raw.startswith(b"{\\RTF"):
            raise ValueError("is rich text. Save it as plain text.")
        if raw[:1] in (b"", b"#"):
            continue
        has_value = bool(_value(raw))
        if raw[:1] == b"[" and not has_value:
            name = _plain(raw.split(b"]")[0]).strip("[ ") + "."
            table = name if name.startswith(_PREFIX + ".") else ""
            continue
        line = _plain(raw)
        if table and line[:1] not in "#" and not line.startswith(_PREFIX):
            line = table + (line if has_value else "")
        rest = line[len(_PREFIX) :]
        if line.startswith(_PREFIX) and rest[:1] in _AFTER_PREFIX:
            lines.append(rest.lstrip("_-. "))
        else:
            from .strays import notice_for

            if (notice := notice_for(raw)) and notice not in problems:
                problems.append(notice)
        if len(lines) > _MOST_LINES:
            raise ValueError(_TOO_LARGE)
    return lines


def _outside_long_texts(raws: "Iterator[bytes]") -> "Iterator[bytes]":
    """Leave out the inside of each text in three quotes, since it belongs to another program."""
    for raw in raws:
        yield raw
        quotes = _value(raw)[:3]
        if quotes in _TRIPLE_QUOTES and raw.count(quotes) == 1:
            hides_ours = False
            for inside in raws:
                if quotes in inside:
                    yield inside.partition(quotes)[2].lstrip()
                    break
                hides_ours = hides_ours or b"CLOWN" in inside
            else:
                if hides_ours:
                    raise ValueError("has a text in three quotes that never ends. Close it.")


def _lines(file: "BinaryIO") -> "Iterator[bytes]":
    """Yield each line in capitals. Long ones are cut short, so that they cannot fill the heap."""
    rest, chunk = b"", b"\n"
    while chunk:
        chunk = file.read(_CHUNK)
        if file.tell() > _LARGEST_FILE:
            raise ValueError(_TOO_LARGE)
        # Without its zero bytes, UTF-16 reads as ASCII.
        raws = (rest + (chunk or b"\n")).replace(b"\0", b"").replace(b"\r", b"\n").split(b"\n")
        rest = raws.pop()
        rest = rest[:_HEAD] + rest[_HEAD:][-_TAIL:]
        for raw in raws:
            yield raw.upper().lstrip(_INDENT_AND_BYTE_ORDER_MARKS)


def _value(raw: bytes) -> bytes:
    return raw.split(b"#")[0].partition(b"=")[2].lstrip()


def _plain(raw: bytes) -> str:
    """Return a line as ASCII, with spaces for its quotes. No value needs them."""
    if raw and not ord(" ") <= min(raw) <= max(raw) <= ord("~"):
        from .typography import as_ascii

        raw = as_ascii(raw)
    return raw.decode().replace('"', " ").replace("'", " ").replace("EXPORT ", "").strip()


def _read_line(line: str, values: dict[str, str], problems: list[str]) -> None:
    rest = line.lstrip(_KEY_LETTERS)
    key = line[: len(line) - len(rest)][:_LONGEST_KEY].replace(".", "_")
    rest = rest.strip()
    value = rest[1:].strip()
    if not key:
        problems.append("A setting needs a line of its own, like CLOWN_PLAYERS = 3.")
    elif not rest.startswith("=") or "=" in value:
        problems.append(f'CLOWN_{key} needs a line of its own, like CLOWN_{key} = "value".')
    else:
        if values.get(key, value) != value:
            problems.append(f"CLOWN_{key} is set twice. The last line counts.")
        values[key] = value
