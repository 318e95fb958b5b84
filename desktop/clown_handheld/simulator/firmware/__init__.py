"""Stand-ins for CircuitPython's modules, in the subset of Python that MicroPython runs too.

They offer only what the simulated board has, and refuse what it refuses. Each power-on
imports this package afresh, so module state is the state of the chip.
"""

MODULES = (
    "analogio",
    "audiocore",
    "audioio",
    "bitmaptools",
    "board",
    "busdisplay",
    "busio",
    "digitalio",
    "displayio",
    "fourwire",
    "i2cdisplaybus",
    "keypad",
    "microcontroller",
    "neopixel_write",
    "os",
    "pwmio",
    "storage",
    "supervisor",
    "sys",
    "terminalio",
    "time",
    "traceback",
    "vectorio",
    "zlib",
)
