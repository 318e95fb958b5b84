"""Time, buttons, power, sound and the heap. It knows no picture and no game."""
