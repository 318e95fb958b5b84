"""The battery is running low. The game is saved, and the title offers it."""

from ..runtime.sound import TIRED
from ..session import Session
from ..stage.stage import Stage
from ..widgets.message import show_message


async def run(stage: Stage, session: Session) -> str:
    await show_message(stage, session, "battery", TIRED)
    return "title"
