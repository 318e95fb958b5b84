"""Seat by seat: a child with the animal of her choice, an eager robot, a clever one or nobody."""

from clown.backstage.players import ANIMALS, choose_animal, take_seats, usual_kinds
from clown.backstage.variants import VARIANTS
from clown.runtime import sound
from clown.runtime.controls import PAUSE
from clown.seats import CLEVER, EAGER, PERSON, SEATS
from clown.widgets.menu import Menu
from clown.widgets.seating import Seating
from clown.widgets.words import Caption

TYPE_CHECKING = False
if TYPE_CHECKING:
    from clown.session import Session
    from clown.stage.stage import Stage


async def run(stage: "Stage", session: "Session") -> str:
    scene = stage.scene
    seating = Seating(scene, session)
    done = scene.add("tile.resume", scene.panel, (stage.prompts.top + scene.tile) // 2)
    menu, caption = Menu(stage, [], 0), Caption(stage, session.settings)
    flipper = _Flipper(session, 0)
    while True:
        kinds = usual_kinds(session)
        seating.show(kinds)
        menu.stops = seating.sprites + [done]
        is_done = menu.index == len(seating.sprites)
        caption.show("go" if is_done else (kinds + ["empty"])[menu.index])
        action = await menu.ask("go" if is_done else "flip")
        if action in ("B", PAUSE):  # With no arrows, B is "next", and a long hold leads back.
            return "players"
        if action == "A" and menu.index == len(seating.sprites):
            is_unfinished = session.is_unfinished(session.settings["game"])
            return "players" if is_unfinished else "deal"
        if menu.index != flipper.seat:
            flipper = _Flipper(session, menu.index)
        if action == "A":
            flipper.flip()
            stage.sound.play(sound.ANIMALS[session.animal(menu.index)])


class _Flipper:
    """Takes one seat through every animal and both robots. The last seat can also be emptied."""

    def __init__(self, session: "Session", seat: int) -> None:
        self._session = session
        self.seat = seat
        self._own = session.animal(seat % SEATS)

    def flip(self) -> None:
        session, seat = self._session, self.seat
        kinds, animal = usual_kinds(session), (session.animal(seat) + 1) % len(ANIMALS)
        choose_animal(session, seat, self._own)  # Whoever lent an animal gets it back.
        is_spare = VARIANTS[session.settings["game"]].fewest <= seat == len(kinds) - 1
        if seat == len(kinds):
            kinds.append(PERSON)
        elif kinds[seat] == PERSON and animal != self._own:
            choose_animal(session, seat, animal)
        elif kinds[seat] == CLEVER and is_spare:
            kinds.pop()
        else:
            kinds[seat] = {PERSON: EAGER, EAGER: CLEVER, CLEVER: PERSON}[kinds[seat]]
        take_seats(session, kinds)
