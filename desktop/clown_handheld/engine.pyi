from engine import *  # noqa: F403 - tells type checkers what __init__.py arranges at run time
