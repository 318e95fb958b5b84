"""Who plays. The arrows count the children; beside them are a robot and the way to the seats."""

from clown.backstage.players import seated, take_seats, usual_kinds
from clown.runtime import sound
from clown.runtime.controls import CONFIRM
from clown.seats import CLEVER, EAGER, PERSON, SEATS
from clown.widgets.cursor import Cursor
from clown.widgets.plaque import Plaque
from clown.widgets.seating import Seating
from clown.widgets.words import Caption

TYPE_CHECKING = False
if TYPE_CHECKING:
    from clown.session import Session
    from clown.stage.stage import Stage

# Where each arrow leads from each stop. On the seats, left and right change the count.
_WAYS = {
    "players": {"UP": "robot", "DOWN": "back"},
    "robot": {"DOWN": "robots", "LEFT": "players"},
    "robots": {"UP": "robot", "DOWN": "back", "LEFT": "players"},
    "back": {"UP": "players", "DOWN": "players", "RIGHT": "players"},
}


async def run(stage: "Stage", session: "Session") -> str:
    panel = _Panel(stage, session)
    # Starting afresh would throw an unfinished game away, and so it takes a hold.
    on_go = "hold" if session.is_unfinished(session.settings["game"]) else "go"
    stop, first_count = "players", seated(session).count(PERSON)
    while True:
        panel.show(stop)
        if stop == "players":
            action = await stage.prompts.browse(on_go, "RIGHT", "more")
        else:
            action = await stage.prompts.browse("flip" if stop == "robot" else "go", "DOWN")
        if action in _WAYS:  # A tap on a stop chooses it.
            stop, action = action, "A"
        if action == "B" or (action == "A" and stop == "back"):
            return "title"
        if action in ("A", CONFIRM) and stop == "players":
            return "deal"
        if action == "A" and stop == "robots":
            return "robots"
        if action == "A":
            take_seats(session, _with_next_robot(session))
            stage.sound.play(sound.CHOOSE)
            stop = "players"
        elif action in _WAYS[stop]:
            stage.sound.play(sound.TICK)
            stop = _WAYS[stop][action]
        elif action == "more" or (stop == "players" and action in ("LEFT", "RIGHT")):
            take_seats(session, _with_children(seated(session), -1 if action == "LEFT" else 1))
            count = seated(session).count(PERSON)
            stage.sound.play(sound.ANIMALS[session.animal(count - 1)])
            if count == first_count and action == "RIGHT" and not stage.controls.has_arrows:
                stop = "robot"  # With one way to go, the other stops follow a round of counts.


def _with_children(kinds: list[str], step: int) -> list[str]:
    """Seat one child more or fewer. After a full table comes one child, and the robots stay."""
    robots = [kind for kind in kinds if kind != PERSON][: SEATS - 1]
    children = (kinds.count(PERSON) + step - 1) % (SEATS - len(robots)) + 1
    return [PERSON] * children + robots


def _with_next_robot(session: "Session") -> list[str]:
    """Go from no robot to an eager one, a clever one and none again. A full table loses a child."""
    kinds = usual_kinds(session)
    children = [PERSON] * max(kinds.count(PERSON), 1)
    if CLEVER in kinds:
        return children
    return children[: SEATS - 1] + [CLEVER if EAGER in kinds else EAGER]


class _Panel:
    """All that this screen shows."""

    def __init__(self, stage: "Stage", session: "Session") -> None:
        scene, top = stage.scene, stage.prompts.top
        self._prompts, self._session = stage.prompts, session
        self._seating = Seating(scene, session)
        self._seating.show(usual_kinds(session))  # Large pictures come first, while there are gaps.
        self._tent = Plaque(scene, "leave")
        first = max(top // 4 + scene.tile // 2, scene.tile + 2)  # The frame needs two pixels.
        second = max(top * 3 // 4 + scene.tile // 2, first + scene.tile)
        self._doors = {
            "robot": scene.add("tile.robots", scene.panel, first),
            "robots": scene.add("tile.animals", scene.panel, second),
        }
        # Where the screen is tall enough, the pad shows that up leads to the robot.
        if stage.controls.has_arrows and not stage.controls.by_finger and first >= 2 * scene.icon:
            scene.add("button.UP", scene.stage - scene.icon // 2, scene.icon + scene.icon // 6)
        self._cursor = Cursor(scene)
        self._caption = Caption(stage, session.settings, indent=self._tent.width)

    def show(self, stop: str) -> None:
        kinds = usual_kinds(self._session)
        self._seating.show(kinds)
        self._cursor.point_at(self._doors.get(stop))
        self._tent.light(stop == "back")
        self._caption.show("alone" if stop == "players" and len(kinds) == 1 else stop, len(kinds))
        for seat, sprite in enumerate(self._seating.sprites):
            self._prompts.offer(sprite, "robots" if seat < len(kinds) else "more")
        for name, sprite in self._doors.items():
            self._prompts.offer(sprite, name)
        self._prompts.offer(self._tent.sprite, "back")
