"""Keeps small children from what cannot be undone: five numbers must be read as words and chosen.

A long press would not do, as children find those by chance. Here each number starts at 0, which
is never right, so random presses get through less than once in 59,000 tries.
"""

from micropython import const

from clown.runtime import sound
from clown.runtime.controls import STEPS
from clown.runtime.dimmer import DIM_MS

from .page import Page
from .text import GOLD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from clown.session import Session
    from clown.stage.stage import Stage

    from .words import Words

_NUMBERS = const(5)
_HIGHEST = const(9)


async def is_grown_up(stage: "Stage", session: "Session", words: "Words", purpose: str) -> bool:
    """Return False at the first wrong number, or if nobody answers until the toy dims."""
    stage.clear()
    page, die = Page(stage.scene, words.font), session.new_die()
    heading, task, dial = page.add_label(), page.add_label(), page.add_label(colour=GOLD)
    page.write(heading, words.translate(purpose), 0, 0)
    for done in range(_NUMBERS):
        wanted, chosen = 1 + die.below(_HIGHEST), 0
        word = words.translate("numbers").split()[wanted - 1]
        page.write(task, f"{words.translate('choose')} {word}", 0, 1)
        stage.chosen = word
        while True:
            page.write(dial, f"{'*' * done}{chosen}{'.' * (_NUMBERS - done - 1)}", 0, 3)
            action = await stage.prompts.browse("yes", "UP", "more", DIM_MS)
            if action not in STEPS:
                break
            chosen = (chosen + (1 if action in ("UP", "RIGHT") else -1)) % (_HIGHEST + 1)
            stage.sound.play(sound.TICK)
        if action != "A" or chosen != wanted:
            return False
        stage.sound.play(sound.CHOOSE)
    return True
