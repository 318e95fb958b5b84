"""The parents' menu: one setting at a time, between its neighbours."""

from .. import sound
from ..controls import CONFIRM
from ..pictures import FLIP, GO, HOLD, TILES
from ..settings import choices, defaults
from ..toy import Toy
from .text import BRIGHT, FAINT, GOLD, add_caption, add_label, translate

_SETTINGS = ("volume", "mute", "brightness", "steal", "pace", "sizes", "deck", "rounds", "beat")
_ENTRIES = ("back",) + _SETTINGS + ("language", "self_test", "reset")
_COMMANDS = {"back": GO, "self_test": GO, "reset": HOLD}


def run(toy: Toy) -> str:
    scene, settings = toy.set_stage(), toy.settings
    scene.add("tile", TILES.index("parents"), scene.panel, (toy.prompts.top + scene.tile) // 2)
    before, name, value, after = (
        add_label(scene, "", scene.stage // 2, scene.floor * row // 12, colour)
        for row, colour in ((3, FAINT), (6, BRIGHT), (8, GOLD), (11, FAINT))
    )
    caption = add_caption(scene)
    index, reset = 0, False
    while True:
        entry, language = _ENTRIES[index], settings["language"]
        for label, step in ((before, -1), (name, 0), (after, 1)):
            label.text = translate(language, _ENTRIES[(index + step) % len(_ENTRIES)])
        toy.wait(1)  # all five lines are too much for one frame
        if entry in _COMMANDS:
            value.text = translate(language, "done") if reset else ""
        else:
            value.text = f"< {translate(language, settings[entry])} >"
        caption.text = f"{index + 1}/{len(_ENTRIES)}"
        toy.controls.guarded = entry == "reset"
        action = toy.browse(_COMMANDS.get(entry, FLIP), "DOWN")
        reset = action == CONFIRM
        if reset:
            settings.update(defaults())
            settings.update(toy.memory.typed)
        elif action in ("UP", "DOWN"):
            index = (index + (1 if action == "DOWN" else -1)) % len(_ENTRIES)
        elif action == "B" or (action == "A" and entry in ("back", "self_test")):
            toy.save()
            return entry if action == "A" and entry == "self_test" else "title"
        elif action in ("A", "LEFT", "RIGHT") and entry not in _COMMANDS:
            options = choices(entry)
            step = -1 if action == "LEFT" else 1
            settings[entry] = options[(options.index(settings[entry]) + step) % len(options)]
        toy.power.brighten()
        toy.sound.play(sound.CHOOSE)
