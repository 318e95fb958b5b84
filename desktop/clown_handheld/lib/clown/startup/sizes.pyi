from clown.startup.sizes import *  # noqa: F403
