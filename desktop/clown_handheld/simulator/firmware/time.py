from .chip import world

_SUBTICKS = 32768  # in a second; CircuitPython 9 sleeps in steps 32 times as long
_HALF_WAY = [(milliseconds + 0.5) / 1000 for milliseconds in range(40)]


def sleep(seconds: float) -> None:
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    subticks = _rounded_to_ms(seconds) * _SUBTICKS // 1000
    world.sleep(subticks * 1_000_000 // _SUBTICKS)


def _rounded_to_ms(seconds: float) -> int:
    """Float arithmetic allocates on a 64-bit MicroPython, so short sleeps only compare."""
    if seconds >= _HALF_WAY[-1]:
        return int(seconds * 1000 + 0.5)
    milliseconds = 0
    while seconds >= _HALF_WAY[milliseconds]:
        milliseconds += 1
    return milliseconds


def monotonic() -> float:
    """With a board's 22 bits of precision."""
    milliseconds = (world.now - world.powered_at) // 1000
    step = 1
    while milliseconds >= step << 22:
        step *= 2
    return (milliseconds - milliseconds % step) / 1000
