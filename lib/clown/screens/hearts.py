"""The gallery as a parent opens it, with the favourites first. A heart can also be taken off."""

from clown.backstage.gallery import Gallery
from clown.runtime.dimmer import DIM_MS
from clown.widgets.chooser import WAITED

from .shelf import Shelf

TYPE_CHECKING = False
if TYPE_CHECKING:
    from clown.session import Session
    from clown.stage.stage import Stage


async def run(stage: "Stage", session: "Session") -> str:
    gallery = Gallery(session.entries)
    if not gallery:
        return "gallery"
    numbers = sorted(range(len(gallery)), key=lambda each: (not gallery.is_favourite(each), each))
    shelf = Shelf(stage, session, gallery, numbers, numbers[0])
    shelf.add_choices(["heart"], "leave")
    while True:
        choice = await shelf.ask(patience_ms=DIM_MS)
        if choice in ("leave", "back", WAITED):
            return "title"
        if choice == "heart" and gallery.is_favourite(shelf.number):
            gallery.take_heart(shelf.number)
            shelf.show_heart()
        elif choice == "heart":
            await shelf.give_heart()
