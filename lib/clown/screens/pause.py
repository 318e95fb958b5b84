"""Saves the game, and offers it as the title does after a power cut."""

from ..session import Session
from ..widgets.stage import Stage
from . import title

NEEDS = ("stage", "session")


async def run(stage: Stage, session: Session) -> str:
    session.wants_saving = True
    return await title.run(stage, session)
