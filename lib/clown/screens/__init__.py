"""One module for each screen. It leaves the heap when its screen ends.

Each has a coroutine `run(stage, session)`, which returns the name of the next screen.
"""
