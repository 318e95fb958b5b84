"""Past these, `clown bench` fails."""

# These lie a little above today's counts. Raise one only after timing the change on the firmware.
MODULES_BEFORE_TITLE = 66
KB_BEFORE_TITLE = 64
MEAN_PIXELS = 3000
MOST_PIXELS = 23_000
HEAP_KIB = {"compiled": 304, "source": 336}  # on 64-bit MicroPython

PYSTACK = 1536 - 256  # what 9.2 has, less room for a few more calls
ERASES_IN_AN_HOUR = 125  # Then 10,000 erases last for 80 hours.
CLUSTER = 512
DRAGGED_KB = 850
PICO_W_KB = 440
