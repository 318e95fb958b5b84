"""After a crash."""

from ..session import Session
from ..widgets.message import show_message
from ..widgets.stage import Stage

NEEDS = ("stage", "session")


async def run(stage: Stage, session: Session) -> str:
    await show_message(stage, "oops")
    return session.play.name if session.play else "title"
