from engine.cards import *  # noqa: F403
