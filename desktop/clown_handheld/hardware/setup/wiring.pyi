from hardware.setup.wiring import *  # noqa: F403
