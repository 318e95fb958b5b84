"""The parents' menu. It closes when the toy dims, so that no child finds it open."""

from micropython import const

from clown.runtime import sound
from clown.runtime.controls import STEPS
from clown.runtime.dimmer import DIM_MS
from clown.startup.settings import IN_MENU, choices, defaults
from clown.widgets.listing import Listing
from clown.widgets.words import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from clown.session import Session
    from clown.stage.stage import Stage


def _empty_gallery(session: "Session") -> None:
    from clown.backstage.gallery import Gallery

    Gallery(session.entries).empty()


def _reset(session: "Session") -> None:
    from clown.saving.reading import unpack_words

    session.settings.update(defaults())
    session.settings.update(unpack_words(session.entries["typed"]))


# Entries that lead to a screen, entries that do something, and those that need a grown-up.
_DOORS = {"back": "title", "test": "self_test", "hearts": "hearts", "button": "button"}
_DEEDS = {"empty_gallery": _empty_gallery, "reset": _reset}
_GATED = const(("hearts", "empty_gallery", "reset"))
_ENTRIES = ["back"] + IN_MENU + ["test", "button", "hearts", "empty_gallery", "reset"]
# These stop at their ends, so that no press goes from loud to silent.
_LEVELS = const(("volume", "brightness"))


async def run(stage: "Stage", session: "Session") -> str:
    index, note = 0, ""
    entries = [entry for entry in _ENTRIES if entry != "button" or stage.device.learns_buttons]
    while True:
        stage.clear()
        stage.dimmer.shine()
        words = Words(session.settings["language"])
        entry = await _browse(stage, session.settings, words, entries, index, note)
        index, note = entries.index(entry), ""
        if entry in _GATED:
            stage.clear()  # The list's letters make room for the gate's code.
            from clown.widgets.gate import is_grown_up

            if not await is_grown_up(stage, session, words, entry):
                return "title"
        if entry in _DOORS:
            return _DOORS[entry]
        if entry in _DEEDS:
            _DEEDS[entry](session)
            note = "done"


async def _browse(
    stage: "Stage",
    settings: dict[str, str],
    words: Words,
    entries: list[str],
    index: int,
    note: str,
) -> str:
    """Let the parent change settings. Return the entry that ends this, which a language does."""
    listing, step_of_a = Listing(stage, words, entries), 1
    while True:
        entry = entries[index]
        listing.show(index, settings, note)
        action = await stage.prompts.browse(
            "flip" if entry in IN_MENU else "go", "DOWN", "next", DIM_MS
        )
        note = ""
        if action in ("", "B"):
            return "back"
        if action in entries:  # A first tap only shows what an entry does.
            index, step_of_a = entries.index(action), 1
        elif action in ("UP", "DOWN"):
            index, step_of_a = (index + STEPS[action]) % len(entries), 1
            listing.mark(index)
            stage.scene.refresh()  # The texts take a moment, and the press should show at once.
        elif entry in IN_MENU and action in ("A", "LEFT", "RIGHT"):
            if action == "A" and _stepped(entry, settings[entry], step_of_a) == settings[entry]:
                step_of_a = -step_of_a  # With A alone, a level turns round at its end.
            settings[entry] = _stepped(entry, settings[entry], STEPS.get(action, step_of_a))
            stage.dimmer.shine()
            stage.sound.play(sound.CHOOSE)
            if entry == "language":
                return entry
        elif action == "A":
            return entry


def _stepped(name: str, value: str, step: int) -> str:
    options = choices(name)
    index = options.index(value) + step
    if name in _LEVELS and not 0 <= index < len(options):
        return value
    return options[index % len(options)]
