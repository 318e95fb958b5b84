"""The boards, behind one small interface: hardware.device.Device."""

TICKS_MASK = 2**29 - 1  # supervisor.ticks_ms() wraps round after this
