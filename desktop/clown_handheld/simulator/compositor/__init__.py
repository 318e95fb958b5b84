"""What `displayio` does behind its interface: which areas to redraw, and their pixels.

It keeps the oddities of CircuitPython 10.2, because they decide what a frame costs.
"""
