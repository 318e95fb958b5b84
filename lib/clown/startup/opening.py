"""Reads the save and the settings, and puts the app together."""

from clown.anatomy import CARDS, DICE
from clown.app import App
from clown.backstage.variants import NAMES
from clown.notices import report
from clown.saving.blocks import pack_words
from clown.saving.reading import open_store, unpack_words
from clown.session import Session
from clown.stage.stage import Stage
from hardware.storage import open_places

from .settings import checked, defaults

TYPE_CHECKING = False
if TYPE_CHECKING:
    from clown.graphics.scene import Scene
    from hardware.device import Device


def open_app(device: "Device", scene: "Scene") -> App | None:
    """Return None if there can be no game. `device.fault` then says why."""
    session, whereabouts = _restore(device)
    screen = _first_screen(device, session)
    if device.fault:
        return None
    if whereabouts and device.was_restarted() and screen != "button":
        screen = _return_to(whereabouts, session)
    if screen != "title":  # The title keeps the first picture's logo.
        scene.wipe()
    return App(Stage(device, scene, session.settings), session, screen)


def _restore(device: "Device") -> tuple[Session, bytes]:
    """Take what was saved, but where settings.toml has been edited since, that counts.

    Also return where the child was before the last restart.
    """
    store = open_store(open_places())
    entries = store.saved.entries.copy()
    entries["family"] = entries.get("family") or device.noise()[:4]
    settings = defaults()
    settings.update(checked(unpack_words(entries.pop("settings", b"")), []))
    typed = typed_before = checked(unpack_words(entries.get("typed", b"")), [])
    if device.settings is not None:  # An unreadable file changes nothing.
        typed = checked(device.settings, device.problems)
    if typed != typed_before:
        settings.update({name: value for name, value in defaults().items() if name in typed_before})
        settings.update(typed)
    entries["typed"] = pack_words(typed)
    positions = {name: entries.pop(name, b"") for name in NAMES + ["dressing", "album"]}
    whereabouts = entries.pop("restart", b"")
    return Session(device, store, entries, positions, settings), whereabouts


def _return_to(whereabouts: bytes, session: Session) -> str:
    """Undo `Session.remember_for_restart`, and return the name of the screen."""
    screen, way_back, bookmark, count, clown = whereabouts.split(b" ", 4)
    session.way_back, session.bookmark = way_back.decode(), int(bookmark)
    if parts := int(count):
        anatomy = DICE if parts == DICE.parts else CARDS
        session.performer = anatomy, list(clown[:parts]), clown[parts:]
    return screen.decode()


def _first_screen(device: "Device", session: Session) -> str:
    testing = session.settings["self_test"] == "on"
    advice = _recall_buttons(device, session)
    lacks_a = "A" not in device.buttons.names and not testing
    if lacks_a and advice:
        device.fault = advice
        return ""
    for problem in device.problems:
        report(problem)
    if lacks_a:
        return "button"
    if device.problems:
        return "notices"
    return "self_test" if testing else "title"


def _recall_buttons(device: "Device", session: Session) -> str:
    """Open any buttons that were learned. Return advice in case A is missing, or "" to learn it."""
    if not device.learns_buttons:
        board_id, _ = device.describe()
        return f'{board_id} has no button A yet. Set CLOWN_BUTTON_A = "PIN" in settings.toml.'
    from hardware.setup.learning import Learner

    learner = Learner(device.buttons)
    device.buttons = learner.open(session.entries.get("buttons", b""))
    return "" if learner.labels else learner.advice()
