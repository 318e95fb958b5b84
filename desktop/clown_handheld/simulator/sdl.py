"""pygame, without the lines that it and SDL's drivers print."""

import contextlib
import io
import os
from collections.abc import Iterator

with contextlib.redirect_stdout(io.StringIO()):
    import pygame as pygame

_STDERR = 2


@contextlib.contextmanager
def trying_a_driver() -> Iterator[None]:
    """Ignore a failure, and the lines that SDL's own libraries print about it."""
    stderr = os.dup(_STDERR)
    with open(os.devnull, "w") as nowhere, contextlib.suppress(pygame.error):
        os.dup2(nowhere.fileno(), _STDERR)
        try:
            yield
        finally:
            os.dup2(stderr, _STDERR)
            os.close(stderr)
