"""The card game, turn by turn."""

from engine.game import CHANCE, CHOICE, OFFERED

from ..runtime import sound
from ..runtime.waits import Rest
from ..session import Session
from ..stage.stage import Stage
from ..widgets.card_table import CardTable

SHOWS_GAME = True
_THINKING_MS = 1000
_FLICK_MS = 80
_FLICKS_IN_A_RUN = 4  # Then comes a short rest, in which the game can be saved.


async def run(stage: Stage, session: Session) -> str:
    play = session.play
    assert play
    table = CardTable(stage, session, hands=1)
    await Rest()
    while play.game.phase in (CHANCE, CHOICE):
        await _play_turn(table, learning=session.settings["pace"] == "learn")
    return await table.finish()


async def _play_turn(table: CardTable, learning: bool) -> None:
    stage, game, seat = table.stage, table.game, table.game.seat
    card = game.hands[seat]  # only a resumed game has one already
    fits = card is not None
    if card is None:
        card = game.chance(table.play.die)
        fits = game.apply(card) == OFFERED
    if not (fits or (learning and table.is_lesson(card, seat))):
        stage.sound.play(sound.FLICK)
        await table.discard(await table.deal(card, seat, _FLICK_MS), _FLICK_MS)
        await table.joke_if_too_large(card, seat)
        if sum(game.pile) % _FLICKS_IN_A_RUN == 0:
            await Rest()
        return
    sprite = await table.deal(card, seat, 110)
    await table.call_on(seat)
    if table.play.is_person(seat):
        yes = await stage.prompts.ask("yes", "no", hint_b=not fits)
    else:
        await Rest(_THINKING_MS)
        yes = table.play.computer_answer()
    if fits:
        game.apply(yes)
        await table.settle(sprite, seat, yes)
    elif yes:
        await table.show_why_not(sprite, card, seat)
    else:
        await table.praise(sprite, seat)
    await table.dim()
