"""Past these, plain `clown bench` fails. They lie a little beyond what the drive needs today."""

# For each predicted figure, the worst that the menus or any game may give.
PREDICTED = {
    "power-on to the first picture, ms": 1800,
    "power-on until the title answers, ms": 2600,
    "power-on until the title answers from source, ms": 4500,
    "press to the first changed pixel, ms": 36,
    "a change of screen, ms": 600,
    "a step in the parents' menu, ms": 85,
    "quick presses lost": 0,
    "frames a second in motion": 28,
    "the worst frame in a motion, ms": 125,
    "awake while waiting, %": 14.5,
}

HEAP_KIB = {"compiled": 208, "source": 240}  # on 64-bit MicroPython
