"""One module for each screen. It leaves the heap when its screen ends.

Each has a coroutine `run(stage, session)`, which returns the name of the next screen. One that
shows a game says `SHOWS_GAME = True`: it can be paused, and a crash in it is blamed on that game.
"""
