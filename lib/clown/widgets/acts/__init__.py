"""One module for each act of the circus. It leaves the heap when another act begins.

Each has a class `Act(ring)`, which sets the scene. Its `press()` changes the act's state and the
picture at once, and starts routines for whatever takes time. It may be called at any moment.
"""
