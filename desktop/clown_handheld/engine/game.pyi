from engine.game import *  # noqa: F403
