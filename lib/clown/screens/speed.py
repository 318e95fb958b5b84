"""The speed variant: a card for everybody, and one beat in which to answer."""

from clown.runtime.waits import Rest
from clown.session import Session
from clown.stage.stage import Stage


async def run(stage: Stage, session: Session) -> str:
    """Play in one of two ways. Only that one is loaded, as both would not fit a small heap."""
    play = session.play
    assert play
    children = [seat for seat in range(play.game.players) if play.is_person(seat)]
    has_buttons = 0 < len(children) <= len(stage.controls.names)
    if not has_buttons or stage.allowance.is_lowest:
        from . import cards

        return await cards.run(stage, session)  # Those whose cards fit answer in turn.
    from clown.widgets.speed_table import SpeedTable

    table = SpeedTable(stage, session, children)
    await Rest()
    await table.buttons.call_the_roll()
    while not play.round_has_ended():
        await table.play_beat()
    return await table.finish()
