"""A snapshot of the running toy, for a script's `status` step."""

from . import notices
from .anatomy import COSTUMES
from .variants import ANIMALS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .app import App
    from .play import Play

app: "App | None" = None


def snapshot(unpacks: bool = True) -> dict[str, object] | None:
    """Return the fields of `status`, or None while the toy is starting.

    Unpacking the game that the title offers loads its rules. A caller that would rather do that
    itself gets the game's name and bytes in the field "packed".
    """
    if not app:
        return None
    session, name = app.session, app.session.settings["game"]
    play = session.play or (session.unpack(name) if unpacks else None)
    seats = play.game.players if play else int(session.settings["players"])
    fields = describe(play)
    if not play and not unpacks and session.is_unfinished(name):
        fields["packed"] = name, session.positions[name][1:]
    fields.update(
        screen=app.director.screen_name,
        animals=[ANIMALS[session.animal(seat)] for seat in range(seats)],
        gallery=len(session.gallery),
        favourites=session.gallery.count_favourites(),
        chosen=app.stage.chosen,
        awaits=list(app.director.awaits),
        notices=list(notices.reported),
    )
    return fields


def describe(play: "Play | None") -> dict[str, object]:
    """Return the fields that tell of a game."""
    game = play.game if play else None
    return {
        "game": play.name if play else None,
        "figures": [list(figure) for figure in game.figures] if game else [],
        "costumes": [[COSTUMES[each] for each in worn] for worn in play.costumes()] if play else [],
        "over": game.over if game else False,
        "winners": game.winners() if game else [],
        "seat": game.seat if game else None,
    }
