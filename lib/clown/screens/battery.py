"""The battery is running low. The game is saved, and the title offers it."""

from clown.runtime.sound import TIRED
from clown.session import Session
from clown.stage.stage import Stage
from clown.widgets.message import show_message


async def run(stage: Stage, session: Session) -> str:
    await show_message(stage, session, "battery", TIRED)
    return "title"
