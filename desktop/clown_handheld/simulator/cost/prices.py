"""Microseconds on an emulated RP2040 at 125 MHz that runs CircuitPython 10.2.1."""

PRICES: dict[str, float] = {
    # The interpreter
    "operand": 1,
    "operator": 2.9,
    "attribute": 3.8,
    "call": 2.6,
    "keyword": 71,
    "entry": 18,  # into a function, or back into a generator or coroutine
    "allocation": 36,  # of a list, a tuple, a slice and the like
    "definition": 95,  # or import
    "byte searched": 0.4,
    "firmware call": 8.7,
    "collection": 620,
    "name collected": 8.4,  # the names loaded stand for the size of the heap
    # Loading code
    "start of the firmware": 1_212_000,
    "source module": 3700,
    "source byte": 5.1,
    "source node": 75,
    "source name compared": 0.15,
    "compiled module": 1500,
    "compiled name": 37,
    "compiled name compared": 0.099,
    # Files and flash
    "folder": 100,
    "folder entry": 4.8,
    "name listed": 110,
    "open": 1100,
    "read": 25,
    "sector": 73,
    "byte of a line": 6.6,
    "fifth of an erase": 9000,
    "byte of flash": 1.6,
    # Bitmaps
    "byte of a bitmap": 0.082,
    "byte filled": 0.046,
    "pixel blitted": 2.1,
    "pixel unpacked": 1.1,
    # Drawing
    "refresh": 280,
    "layer checked": 1,  # for changes
    "chunk": 100,
    "layer asked": 2.3,  # for each chunk
    "layer in a chunk": 46,  # that it reaches into
    "tile pixel": 5,
    "clear pixel": 4.6,
    "rectangle pixel": 2.1,
    "covered pixel": 0.18,  # by a layer above
    "microsecond of the bus": 1.19,  # at eight clocks a byte; it takes nine and a half
    # Within a sleep, with the keys being scanned
    "awake in each sleep": 460,
    "awake in each ms of sleep": 16,
}
