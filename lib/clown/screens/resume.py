"""Takes up the chosen game where it was left. Like `deal`, it shows nothing."""

from clown.session import Session
from clown.stage.stage import Stage


async def run(_stage: Stage, session: Session) -> str:
    name = session.settings["game"]
    if session.play:  # It was only paused.
        return name
    from clown.backstage.unpacking import unpack

    if play := unpack(name, session.position(name)):
        session.take_up(play)
        return name
    session.positions[name] = b""
    return "players"
