"""Folders that stand in for a board's drive."""

ALL_IS_WELL = "All is well with the board, its firmware and its settings."


def boot_out(version="10.2.1", board="pybadge", chip="samd51j19"):
    text = f"Adafruit CircuitPython {version} on 2026-01-01; A board with {chip}\r\n"
    return {"boot_out.txt": f"{text}Board ID:{board}\r\n".encode()}


def put(drive, files):
    for path, data in files.items():
        (drive / path).parent.mkdir(parents=True, exist_ok=True)
        (drive / path).write_bytes(data)


def contents(drive):
    """Every file's bytes, and None for an empty folder."""
    return {
        path.relative_to(drive).as_posix(): path.read_bytes() if path.is_file() else None
        for path in drive.rglob("*")
        if path.is_file() or not any(path.iterdir())
    }
