"""Past these, plain `clown bench` fails."""

HEAP_KIB = {"compiled": 240, "source": 240}  # on 64-bit MicroPython
