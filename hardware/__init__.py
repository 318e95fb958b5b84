"""The boards, behind one small interface: hardware.device.Device."""

TICKS_MASK = 2**29 - 1  # After this, supervisor.ticks_ms() wraps round.
