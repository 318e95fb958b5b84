"""Begins the chosen game. It shows nothing, but runs while the heap is at its emptiest."""

from clown.backstage.players import usual_kinds
from clown.backstage.variants import VARIANTS
from clown.play import Play
from clown.session import Session
from clown.stage.stage import Stage


async def run(_stage: Stage, session: Session) -> str:
    """If a game is still on the table, this is a rematch, and its players stay."""
    name, die = session.settings["game"], session.new_die()
    kinds = session.play.kinds if session.play else usual_kinds(session)
    if session.is_unfinished(name):
        _keep_clowns_of_abandoned_game(session, name)
    variant, first = VARIANTS[name], die.below(len(kinds))
    game = variant.rules(len(kinds), first, session.settings)
    session.play = Play(name, variant.anatomy, game, die, kinds, wardrobe=die.state[0])
    session.note_position()
    return name


def _keep_clowns_of_abandoned_game(session: Session, name: str) -> None:
    from clown.backstage.gallery import keep_clowns
    from clown.backstage.unpacking import unpack

    if abandoned := unpack(name, session.position(name)):
        keep_clowns(session, abandoned)
