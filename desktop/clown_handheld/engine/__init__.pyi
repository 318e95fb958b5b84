# Tells type checkers what clown_handheld/__init__.py arranges at run time.
from engine import *  # noqa: F403
