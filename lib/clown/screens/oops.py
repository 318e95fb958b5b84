"""After a crash: a clown with a plaster, and then back to the game."""

from clown.session import Session
from clown.stage.stage import Stage
from clown.widgets.message import show_message


async def run(stage: Stage, session: Session) -> str:
    await show_message(stage, session, "oops")
    return "resume" if session.is_unfinished(session.settings["game"]) else "title"
