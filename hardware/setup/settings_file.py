"""Reads our lines of a settings file, however an editor saved it.

os.getenv would not do: it differs between firmware versions, and cannot list keys.
No message repeats a line: with a line break missing, it may hold a password.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import BinaryIO

_LARGEST = 65536
_MOST_LINES = 64
_NO_SUCH_FILE = 2
_TOO_LARGE = "is too large. Allowed: 64 KB, with 64 CLOWN_ lines."
_KEY_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-."


def read_typed(problems: list[str]) -> dict[str, str] | None:
    values = read("/settings.toml", problems)
    if read("/settings.toml.txt", []):
        problems.append("settings.toml.txt is ignored. Rename it to settings.toml.")
    return values


def read(path: str, problems: list[str]) -> dict[str, str] | None:
    """Values in capitals, by key without CLOWN_. None if the file is there but unreadable."""
    values: dict[str, str] = {}
    try:
        with open(path, "rb") as file:
            for line in _our_lines(file):
                _read_line(line.split("#")[0], values, problems)
    except OSError as error:
        if error.errno != _NO_SUCH_FILE:
            problems.append(f"{path[1:]} cannot be read (error {error.errno}). Save it again.")
            return None
    except ValueError as error:
        problems.append(f"{path[1:]} {error}")
        return None
    return values


def _our_lines(file: "BinaryIO") -> list[str]:
    """Each without its CLOWN_, and with the keys of a [clown] table spelled as ours are."""
    lines: list[str] = []
    table = closing = b""  # our table's prefix; the end of the multi-line string that we are in
    hidden = False
    for raw in _lines(file):
        if closing:
            closing, hidden = b"" if closing in raw else closing, hidden or b"CLOWN" in raw
            continue
        if raw.startswith(b"{\\RTF"):
            raise ValueError("is rich text. Save it as plain text.")
        value = raw.split(b"#")[0].partition(b"=")[2].lstrip()
        if value[:3] in (b'"""', b"'''") and raw.count(value[:3]) == 1:
            closing, hidden = value[:3], False
        if raw[:1] == b"[" and not value:
            name = raw.split(b"]")[0].strip(b"[\"' ") + b"."
            table = name if name.startswith(b"CLOWN.") else b""
        elif table or b"CLOWN" in raw:
            line = _plain(raw)
            if line[:5] != "CLOWN" and table and line[:1] not in "#":
                line = table.decode() + (line if value else "")
            if line[:5] == "CLOWN" and line[5:6] in ("_", "-", ".", " ", "="):
                lines.append(line[5:].lstrip("_-. "))
        if len(lines) > _MOST_LINES:
            raise ValueError(_TOO_LARGE)
    if closing and hidden:
        raise ValueError("has a text in three quotes that never ends. Close it.")
    return lines


def _lines(file: "BinaryIO") -> "Iterator[bytes]":
    """Read in pieces, and cut short, so that other programs' long values cannot fill the heap."""
    rest, chunk = b"", b"\n"
    while chunk:
        chunk = file.read(256)
        if file.tell() > _LARGEST:
            raise ValueError(_TOO_LARGE)
        # Without its zero bytes, UTF-16 reads as ASCII.
        raws = (rest + (chunk or b"\n")).replace(b"\0", b"").replace(b"\r", b"\n").split(b"\n")
        rest = raws.pop()
        rest = rest[:200] + rest[200:][-8:]
        for raw in raws:
            yield raw.upper().lstrip(b" \t\xef\xbb\xbf\xfe\xff")  # byte-order marks too


def _plain(raw: bytes) -> str:
    """Quotes of every kind become spaces. No value needs them."""
    if raw and not 32 <= min(raw) <= max(raw) < 127:
        raw = bytes([byte if 32 < byte < 127 else 32 for byte in raw])
    return raw.decode().replace('"', " ").replace("'", " ").replace("EXPORT ", "").strip()


def _read_line(line: str, values: dict[str, str], problems: list[str]) -> None:
    rest = line.lstrip(_KEY_LETTERS)
    key = line[: len(line) - len(rest)][:24].replace(".", "_")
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
