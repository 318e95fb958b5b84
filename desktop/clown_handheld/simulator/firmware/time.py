from .chip import world

_SUBTICKS = 32768  # in a second; CircuitPython 9 sleeps in steps 32 times as long
_seconds, _microseconds = 0.0, 0


def sleep(seconds: float) -> None:
    # Float arithmetic allocates on a 64-bit MicroPython, and would be blamed on the drive.
    global _seconds, _microseconds
    if seconds is not _seconds:
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        subticks = int(seconds * 1000 + 0.5) * _SUBTICKS // 1000
        _seconds, _microseconds = seconds, subticks * 1_000_000 // _SUBTICKS
    world.sleep(_microseconds)


def monotonic() -> float:
    """With a board's 22 bits of precision."""
    world.spend("firmware call")
    milliseconds = (world.now - world.powered_at) // 1000
    step = 1
    while milliseconds >= step << 22:
        step *= 2
    return (milliseconds - milliseconds % step) / 1000
