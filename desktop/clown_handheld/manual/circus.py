"""Any clown in any act of the circus, recorded as a strip of frames.

`python -m clown_handheld.manual.circus FOLDER [BOARD]` records each act with three clowns.
"""

import sys
from collections.abc import Sequence
from pathlib import Path

from PIL import Image

from ..script.player import Player
from ..simulator.simulator import Simulator
from .rehearsal import joined

# Dice clowns, by the pips of each part from the shoes up.
SMALL, MIDDLING, GIANT = (3, 2, 3, 2, 3, 3, 3, 3), (5, 4, 2, 3, 5, 3, 5, 4), (6,) * 8
# The manual shows each act with this clown, after so many presses.
_SHOWN = {
    "juggling": (SMALL, 19),
    "trampoline": (MIDDLING, 20),
    "dance": ((2, 2, 2, 2, 2, 2, 4, 2), 23),
    "pies": ((4,) * 8, 4),
}
_BETWEEN_PRESSES_MS = 400
_PRESSES_IN_A_STRIP = 32
# In the title's place, this sends a clown straight to the circus.
_SCREEN = """
from ..anatomy import {anatomy}
async def run(stage, session):
    session.performer = {anatomy}, {pictures!r}, b""
    return "circus"
"""


def send_to_circus(drive: dict[str, bytes], anatomy: str, pictures: Sequence[int]) -> None:
    """Change a drive so that it starts in the circus. `anatomy` is "DICE" or "CARDS"."""
    source = _SCREEN.format(anatomy=anatomy, pictures=list(pictures))
    drive["lib/clown/screens/title.py"] = source.encode()


def pictures_of(pips: Sequence[int]) -> list[int]:
    return [6 * part + each - 1 for part, each in enumerate(pips)]


def film(board: str, act: str, pips: Sequence[int], presses: int) -> list[Image.Image]:
    """Record an act before the first press, and after each."""
    with Simulator(board) as handheld:
        send_to_circus(handheld.drive.files, "DICE", pictures_of(pips))
        player = Player(handheld)
        player.until_asked()
        player.point_at(act)
        player.until_asked()
        frames = [handheld.screenshot()]
        for _ in range(presses):
            handheld.press("A")
            handheld.wait(_BETWEEN_PRESSES_MS // 2)
            frames.append(handheld.screenshot())
            handheld.wait(_BETWEEN_PRESSES_MS // 2)
        return frames


def all_acts(board: str = "pimoroni_picosystem") -> Image.Image:
    """Show a moment of each act, side by side."""
    return joined([[film(board, act, *shown)[-1] for act, shown in _SHOWN.items()]], 1)


def _main(folder: str, board: str = "pimoroni_picosystem") -> None:
    Path(folder).mkdir(parents=True, exist_ok=True)
    for act in _SHOWN:
        rows = [
            film(board, act, pips, _PRESSES_IN_A_STRIP)[::4] for pips in (SMALL, MIDDLING, GIANT)
        ]
        joined(rows, 1).save(Path(folder, f"{act}.png"))


if __name__ == "__main__":
    _main(*sys.argv[1:])
