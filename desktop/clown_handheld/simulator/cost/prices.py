"""Microseconds on an emulated RP2040 at 125 MHz that runs CircuitPython 10.2.1."""

PRICES: dict[str, float] = {
    # The interpreter
    "operand": 0.49,
    "operator": 4.5,
    "attribute": 5.5,
    "call": 8.9,
    "keyword": 65,
    "entry": 6.5,  # into a function, or back into a generator or coroutine
    "allocation": 82,  # of a list, a tuple, a slice and the like
    "definition": 97,  # or import
    "byte searched": 0.41,
    "firmware call": 1,
    "collection": 140,
    "name collected": 9.2,  # the names loaded stand for the size of the heap
    # Loading code
    "start of the firmware": 1_212_000,
    "source module": 3300,
    "source byte": 6.9,
    "source node": 66,
    "source name compared": 0.15,
    "compiled module": 1100,
    "compiled name": 46,
    "compiled name compared": 0.11,
    # Files and flash
    "folder": 100,
    "folder entry": 5,
    "name listed": 110,
    "open": 1100,
    "read": 21,
    "sector": 72,
    "byte of a line": 6.3,
    "fifth of an erase": 9000,
    "byte of flash": 1.6,
    # Bitmaps
    "byte of a bitmap": 0.095,
    "byte filled": 0.042,
    "pixel blitted": 2,
    "pixel unpacked": 1.1,
    # Drawing
    "refresh": 250,
    "layer checked": 1.9,  # for changes
    "chunk": 110,
    "layer asked": 2.7,  # for each chunk
    "layer in a chunk": 32,  # that it reaches into
    "tile pixel": 5.1,
    "clear pixel": 4.5,
    "rectangle pixel": 2.2,
    "covered pixel": 0.22,  # by a layer above
    "microsecond of the bus": 1.19,  # at eight clocks a byte; it takes nine and a half
    # Within a sleep, with the keys being scanned
    "awake in each sleep": 430,
    "awake in each ms of sleep": 16,
}
