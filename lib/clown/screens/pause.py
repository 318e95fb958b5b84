"""A paused game. It is the title, which offers the game as it does after a power cut."""

from .title import run

__all__ = ["run"]
