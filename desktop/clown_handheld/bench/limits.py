"""Past these, plain `clown bench` fails. They lie a little beyond what the drive needs today."""

# For each predicted figure, the worst that the menus or any game may give.
PREDICTED = {
    "power-on to the first picture, ms": 1850,
    "power-on until the title answers, ms": 2600,
    "power-on until the title answers from source, ms": 4500,
    "press to the first changed pixel, ms": 38,
    "a change of screen, ms": 600,
    "a step in the parents' menu, ms": 80,
    "quick presses lost": 0,
    "frames a second in motion": 27,
    "the worst frame in a motion, ms": 115,
    "awake while waiting, %": 15,
}

HEAP_KIB = 192  # on 64-bit MicroPython, from source
