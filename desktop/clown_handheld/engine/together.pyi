from engine.together import *  # noqa: F403
