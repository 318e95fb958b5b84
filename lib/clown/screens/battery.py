"""The battery is running low: save while there is still the power to."""

from ..runtime.sound import TIRED
from ..session import Session
from ..widgets.message import show_message
from ..widgets.stage import Stage

NEEDS = ("stage", "session")


async def run(stage: Stage, session: Session) -> str:
    session.wants_saving = True
    await show_message(stage, "battery", TIRED)
    return "parade" if session.play and session.play.game.over else "title"
