"""Reads the CLOWN_ lines of a settings file, however an editor saved it.

os.getenv would not do: it differs between firmware versions, and cannot list keys.
"""

_LARGEST = 16384
_NO_SUCH_FILE = 2
_QUOTES = (b"'", b"\xe2\x80\x98", b"\xe2\x80\x99", b"\xe2\x80\x9c", b"\xe2\x80\x9d")


def read(path: str, problems: list[str]) -> dict[str, str] | None:
    """Values in capitals, by key without CLOWN_. None if the file is there but unreadable."""
    try:
        with open(path, "rb") as file:
            if file.seek(0, 2) > _LARGEST:
                problems.append("settings.toml is too large. Allowed: 16 KB.")
                return None
            file.seek(0)
            text = file.read()
    except OSError as error:
        if error.errno == _NO_SUCH_FILE:
            return {}
        problems.append(f"settings.toml cannot be read (error {error.errno}). Save it again.")
        return None
    values: dict[str, str] = {}
    # Without its zero bytes, UTF-16 reads as ASCII.
    for raw in text.replace(b"\0", b"").replace(b"\r", b"\n").upper().split(b"\n"):
        for quote in _QUOTES:
            raw = raw.replace(quote, b'"')
        raw = raw.lstrip(b'\xef\xbb\xbf\xff\xfe\xc2\xa0 \t"').replace(b"\xc2\xa0", b" ")
        if raw.startswith(b"CLOWN_"):
            line = "".join(chr(byte) if byte < 127 else "?" for byte in raw[6:200])
            _read_line(line.split("#")[0], values, problems)
    return values


def _read_line(line: str, values: dict[str, str], problems: list[str]) -> None:
    rest = line.lstrip("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-")
    key = line[: len(line) - len(rest)][:24]
    rest = rest.lstrip(' \t"')
    value = rest[1:].strip(' \t"')
    # No message repeats the line: with a line break missing, it may hold a password.
    if not rest.startswith("=") or "=" in value:
        problems.append(f'CLOWN_{key} needs a line of its own, like CLOWN_{key} = "value".')
        return
    if values.get(key, value) != value:
        problems.append(f"CLOWN_{key} is set twice. The last line counts.")
    values[key] = value
