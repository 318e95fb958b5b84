from .chip import world

_seconds, _microseconds = 0.0, 0


def sleep(seconds: float) -> None:
    # Float arithmetic allocates on a 64-bit MicroPython, and would be blamed on the drive.
    global _seconds, _microseconds
    if seconds is not _seconds:
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        _seconds, _microseconds = seconds, int(seconds * 1000 + 0.5) * 1000
    world.sleep(_microseconds)


def monotonic() -> float:
    """With a board's 22 bits of precision."""
    milliseconds = (world.now - world.powered_at) // 1000
    step = 1
    while milliseconds >= step << 22:
        step *= 2
    return (milliseconds - milliseconds % step) / 1000
