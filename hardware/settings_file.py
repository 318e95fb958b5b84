"""Reads the CLOWN_ lines of a settings file, however an editor saved it.

os.getenv would not do: it differs between firmware versions, and cannot list keys.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

_LARGEST = 65536
_MOST_LINES = 64
_LONGEST_LINE = 200
_NO_SUCH_FILE = 2


def read(path: str, problems: list[str]) -> dict[str, str] | None:
    """Values in capitals, by key without CLOWN_. None if the file is there but unreadable."""
    try:
        with open(path, "rb") as file:
            lines = _our_lines(file)
    except OSError as error:
        if error.errno == _NO_SUCH_FILE:
            return {}
        problems.append(f"settings.toml cannot be read (error {error.errno}). Save it again.")
        return None
    if lines is None:
        problems.append("settings.toml is too large. Allowed: 64 KB, with 64 CLOWN_ lines.")
        return None
    values: dict[str, str] = {}
    for line in lines:
        _read_line(line.split("#")[0], values, problems)
    return values


def _our_lines(file: "BinaryIO") -> list[str] | None:
    """Read in small pieces, so that other programs' long values cannot break up the heap."""
    lines: list[str] = []
    rest = b""
    while len(lines) <= _MOST_LINES and file.tell() <= _LARGEST:
        chunk = file.read(128)
        # Without its zero bytes, UTF-16 reads as ASCII.
        raws = (rest + (chunk or b"\n")).replace(b"\0", b"").replace(b"\r", b"\n").split(b"\n")
        rest = raws.pop()[:_LONGEST_LINE]
        for raw in raws:
            if b"CLOWN" in raw.upper():
                # Quotes of every kind and byte-order marks become spaces. No value needs them.
                line = "".join(chr(byte) if 32 < byte < 127 else " " for byte in raw.upper())
                line = line.replace('"', " ").replace("'", " ").replace("EXPORT ", "").strip()
                if line[:6] in ("CLOWN_", "CLOWN-", "CLOWN "):
                    lines.append(line[6:])
        if not chunk:
            return lines
    return None


def _read_line(line: str, values: dict[str, str], problems: list[str]) -> None:
    rest = line.lstrip("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-")
    key = line[: len(line) - len(rest)][:24]
    rest = rest.strip()
    value = rest[1:].strip()
    # No message repeats the line: with a line break missing, it may hold a password.
    if not rest.startswith("=") or "=" in value:
        problems.append(f'CLOWN_{key} needs a line of its own, like CLOWN_{key} = "value".')
        return
    if values.get(key, value) != value:
        problems.append(f"CLOWN_{key} is set twice. The last line counts.")
    values[key] = value
