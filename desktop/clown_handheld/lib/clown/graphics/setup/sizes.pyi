from clown.graphics.setup.sizes import *  # noqa: F403
