"""Plays any gag on any clown, and records it as a strip of frames.

`python -m clown_handheld.manual.rehearsal FOLDER [BOARD]` records them all, enlarged.
"""

import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import accumulate
from pathlib import Path

from PIL import Image

from ..art import render
from ..art.gags import GAGS, Gag
from ..art.gags.album import clown_for
from ..art.metrics import SCREENS
from ..script.player import Player
from ..simulator.simulator import Simulator

Clown = Sequence[int]  # A clown is its pictures, from the shoes up.

_GAP = 2
# This screen takes the title's place. Each act waits for A, plays its gag, and waits for A again.
_SCREEN = """
from ..anatomy import CARDS, DICE
from ..stage.figure import Figure
from ..widgets.gags import Gags
async def run(stage, session):
    scene, gags = stage.scene, Gags(stage, session)
    kind, build = {family!r}.split("_")
    for occasion, clown in {acts!r}:
        scene.wipe()
        zoom = {zoom}
        group = scene.add_group(0, 0, zoom)
        height = sum(scene.pack.height({family!r}, picture) for picture in clown)
        x, y = scene.stage * {percent} // 100 // zoom, max(scene.floor // zoom, height)
        figure = Figure(scene, DICE if kind == "dice" else CARDS, x, y, group, build)
        figure.dress(clown)
        await stage.prompts.ask("go")
        await gags.perform(occasion, figure)
        await stage.prompts.ask("go")
    return "title"
"""


def rehearse(
    drive: dict[str, bytes],
    acts: Sequence[tuple[Gag | str, Clown]],
    family: str = "dice_wide",
    percent: int = 50,
    zoom: int = 1,
) -> None:
    """Change a drive so that it plays these gags, or occasions, `percent` across the stage."""
    named = [(act if isinstance(act, str) else str(GAGS.index(act)), clown) for act, clown in acts]
    source = _SCREEN.format(acts=named, family=family, percent=percent, zoom=zoom)
    drive["lib/clown/screens/title.py"] = source.encode()
    if any(isinstance(act, Gag) for act, _ in acts):
        for size in SCREENS:
            if (path := f"lib/clown/art/{size}.pics") in drive:
                drive[path] = _pack_on_demand(size)


def strips(gags: Sequence[Gag], board: str) -> list[list[Image.Image]]:
    """Record each gag as the clown before it, a frame from each beat, and the clown after it."""
    with Simulator(board) as handheld:
        rehearse(handheld.drive.files, [(gag, clown_for(gag)) for gag in gags], percent=40)
        return [_record(handheld, gag) for gag in gags]


def joined(rows: Sequence[Sequence[Image.Image]], zoom: int) -> Image.Image:
    width, height = (side + _GAP for side in rows[0][0].size)
    sheet = Image.new("RGB", (width * max(map(len, rows)), height * len(rows)), "white")
    for y, row in enumerate(rows):
        for x, frame in enumerate(row):
            sheet.paste(frame, (x * width + _GAP // 2, y * height + _GAP // 2))
    return sheet.resize((sheet.width * zoom, sheet.height * zoom), Image.Resampling.NEAREST)


@cache
def _pack_on_demand(size: str) -> bytes:
    """Render a pack in which each gag's number is an occasion for it alone."""
    return render(size, [replace(gag, occasions=str(n), odds=1) for n, gag in enumerate(GAGS)])


def _record(handheld: Simulator, gag: Gag) -> list[Image.Image]:
    player = Player(handheld, glance_ms=10)
    player.until_asked()
    handheld.wait(1500)  # By then, the last press no longer hurries the gag.
    frames = [handheld.screenshot()]
    handheld.down("A")
    player.until(lambda status: not status["awaits"])
    handheld.up("A")
    film = []
    while not handheld.status()["awaits"]:
        film.append(handheld.screenshot())
        handheld.wait(10)
    ends = list(accumulate(beat.ms for beat in gag.beats))
    for beat, end in zip(gag.beats, ends, strict=True):
        # A beat is shown near its end, or near the top of its flight if it has an arc.
        early = round(beat.ms * (0.4 if any(move.arc for move in beat.moves) else 0.2))
        frames.append(film[(end - early) * len(film) // ends[-1]])
    frames.append(handheld.screenshot())
    handheld.wait(200)
    handheld.press("A")
    m = next(m for m in SCREENS.values() if m.screen == frames[0].size)
    return [
        frame.crop((m.icon // 2, 0, m.screen[0] - m.panel - m.icon, frame.height))
        for frame in frames
    ]


def _main(folder: str, board: str = "pimoroni_picosystem") -> None:
    Path(folder).mkdir(parents=True, exist_ok=True)
    for number, frames in enumerate(strips(GAGS, board), 1):
        half = (len(frames) + 1) // 2
        joined([frames[:half], frames[half:]], 3).save(Path(folder, f"{number:02}.png"))
        print(f"{number:02} {GAGS[number - 1].name}")


if __name__ == "__main__":
    _main(*sys.argv[1:])
