from engine.dice import *  # noqa: F403
