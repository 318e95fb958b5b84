"""Asks for a press, with no words, on a board whose buttons are not known, and learns from it."""

from micropython import const

from clown.graphics.scene import Scene
from clown.notices import report
from clown.runtime import sound
from clown.runtime.waits import Rest, Wait
from hardware.setup.learning import Learner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from clown.runtime.controls import Controls
    from clown.session import Session
    from clown.stage.stage import Stage
    from hardware.setup.listener import Listener

_PATIENCE_MS = const(30_000)
_BOB_MS = const(500)
_BOB = const(3)  # The hand moves back and forth by so many pixels.
_DIP = const(2)  # The button sinks by so many pixels.
_CHEER_MS = const(500)
_LARGEST_SCALE = const(3)


async def run(stage: "Stage", session: "Session") -> str:
    device, learned = stage.device, session.entries.get("buttons", b"")
    while stage.controls.held:  # The press that chose this screen must not count.
        await Rest()
    learner = Learner(device.buttons)
    listener, picture = learner.listen(), _Picture(stage.scene)
    await _Press(stage, listener, picture, _PATIENCE_MS)
    if not (listener.pressed or "A" in device.buttons.names):
        _show_advice(stage, learner)
        await _Press(stage, listener, None, 0)
    listener.close()
    if listener.pressed:
        learned = session.entries["buttons"] = learner.conclude(listener)
        stage.sound.play(sound.CHOOSE)
        picture.cheer()
    device.buttons = learner.open(learned)
    stage.controls.use(device.buttons)
    await Rest(_CHEER_MS)
    return "notices" if device.problems else "title"


def _show_advice(stage: "Stage", learner: Learner) -> None:
    from clown.widgets.page import Page

    stage.scene.wipe()
    page = Page(stage.scene, scale=1)
    advice = learner.advice(most_pins=page.rows - 1)  # The smallest screen has room for four.
    report(advice)
    page.write(page.add_label(), "\n".join(page.wrap(advice, page.columns)), 0, 0)


class _Picture:
    """Under the logo, a large button, and a hand that keeps pointing at it."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        scene.spell_logo()
        width, height = 2 * scene.icon + _BOB, scene.floor - scene.logo_foot
        scale = max(min(scene.stage // width, height // (scene.icon + _DIP), _LARGEST_SCALE), 1)
        foot = scene.floor - (height - scale * scene.icon) // 2
        group = scene.add_group((scene.stage + scale * _BOB) // 2, foot, scale)
        self._button = scene.add("button.plain", scene.icon // 2, 0, 0, group)
        self._hand = scene.add("icon.hand", -scene.icon // 2, 0, 0, group)
        self._hand_x, self._button_y = self._hand.x, self._button.y

    def pose(self, drawn_back: bool, is_pressed: bool) -> bool:
        """Move the hand and the button, and tell whether that changed the picture."""
        x, y = self._hand_x - _BOB * drawn_back, self._button_y + _DIP * is_pressed
        changed = x != self._hand.x or y != self._button.y
        if changed:
            self._hand.x, self._button.y = x, y
        return changed

    def cheer(self) -> None:
        self.pose(drawn_back=False, is_pressed=False)
        self._scene.repaint(self._hand, "icon.yes")


class _Press(Wait):
    """Waits until the listener has found a button, or patience has run out if there is any."""

    actions = ("A",)

    def __init__(
        self, stage: "Stage", listener: "Listener", picture: _Picture | None, patience_ms: int
    ) -> None:
        self._dimmer = stage.dimmer
        self._listener = listener
        self._picture = picture
        self._patience_ms = patience_ms
        self._waited_ms = 0

    def advance(self, elapsed: int, controls: "Controls") -> bool:
        self._dimmer.wake()  # Asleep, it would have no button to wake it.
        self._listener.advance(elapsed)
        self._waited_ms += elapsed
        self.done = bool(self._listener.pressed) or 0 < self._patience_ms <= self._waited_ms
        if not self._picture:
            return False
        is_touched = self._listener.is_touched()
        drawn_back = self._waited_ms // _BOB_MS % 2 == 1 and not is_touched
        return self._picture.pose(drawn_back, is_touched)
