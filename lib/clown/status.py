"""A snapshot of the running toy. From it, a PC works out the fields of a script's `status` step."""

from . import notices
from .seats import SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .app import App

app: "App | None" = None


def snapshot(form: type = list) -> dict[str, object] | None:
    """Return None while the toy is starting.

    Bytes are given in the `form` of lists, which JSON can carry, or of bytes, which take less heap.
    """
    if not app:
        return None
    session, play = app.session, app.session.play
    name = play.name if play else session.settings["game"]
    saved = session.position(name) if session.is_unfinished(name) else b""
    return {
        "screen": app.director.screen_name,
        "chosen": app.stage.chosen,
        "awaits": list(app.director.awaits),
        "notices": list(notices.reported),
        "game": name,
        "position": form(play.pack() if play else saved),
        "gallery": form(session.entries.get("gallery", b"")),
        "animals": [session.animal(seat) for seat in range(SEATS)],
        "players": int(session.settings["players"]),
    }
