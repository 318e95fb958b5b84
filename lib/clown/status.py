"""A snapshot of the running toy, for a script's `status` step."""

from . import notices
from .anatomy import COSTUMES
from .variants import ANIMALS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .app import App

app: "App | None" = None


def snapshot() -> dict[str, object] | None:
    """Return the fields of `status`, or None while the toy is starting."""
    if not app:
        return None
    session = app.session
    play = session.play or session.unpack(session.settings["game"])
    game = play.game if play else None
    seats = game.players if game else int(session.settings["players"])
    return {
        "screen": app.director.screen_name,
        "game": play.name if play else None,
        "figures": [list(figure) for figure in game.figures] if game else [],
        "costumes": [[COSTUMES[each] for each in worn] for worn in play.costumes()] if play else [],
        "animals": [ANIMALS[session.animal(seat)] for seat in range(seats)],
        "gallery": len(session.gallery),
        "favourites": session.gallery.count_favourites(),
        "over": game.over if game else False,
        "winners": game.winners() if game else [],
        "seat": game.seat if game else None,
        "chosen": app.stage.chosen,
        "awaits": list(app.director.awaits),
        "notices": list(notices.reported),
    }
