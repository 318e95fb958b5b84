from clown.graphics.sizes import *  # noqa: F403
