"""MicroPython's machine instructions, counted by callgrind, which virtual time omits."""

import re
import shutil
import statistics
import tempfile
from pathlib import Path

from .. import ClownError
from ..simulator.micropython import MicroPython
from ..simulator.player import Player
from ..simulator.tour import GAMES
from .figure import Figure


def figures(board: str) -> list[Figure]:
    if not shutil.which("valgrind"):
        raise ClownError("valgrind is missing: install it, or use --quick")
    runs = [_passes(board, game) for game in GAMES]
    dice = runs[0]
    return [
        Figure("Instructions from power-on to the title's question", sum(dice["boot"])),
        Figure("Instructions for an idle pass", int(statistics.median(dice["idle"]))),
        Figure("Instructions for the pass that makes a roll", max(dice["roll"])),
        Figure("Instructions for a frame, median", int(statistics.median(dice["game"]))),
        Figure(
            "Instructions for the heaviest frame of a game", max(max(run["game"]) for run in runs)
        ),
    ]


def _passes(board: str, game: str) -> dict[str, list[int]]:
    """The instructions between one sleep and the next, grouped by what was going on."""
    settings = f"CLOWN_GAME={game}\nCLOWN_PLAYERS=6".encode()
    with tempfile.TemporaryDirectory() as folder:
        counts = Path(folder, "counts")
        callgrind = ["valgrind", "-q", "--tool=callgrind", f"--callgrind-out-file={counts}"]
        callgrind += ["--dump-before=statvfs", "--combine-dumps=yes", "--dump-line=no"]
        with MicroPython(board, heap_kib=192, settings=settings, profiler=callgrind) as handheld:
            spans = _play(Player(handheld))
        pieces = [int(count) for count in re.findall(r"^totals: (\d+)", counts.read_text(), re.M)]
    passes = pieces[1::2]  # the others are the simulator's own
    return {name: passes[span] for name, span in spans.items()}


def _play(player: Player) -> dict[str, slice]:
    handheld = player.handheld

    def now() -> int:
        return int(handheld.status()["wakeups"])

    player.until_asked()
    titled = now()
    player.press("A", "A")
    asked = now()
    handheld.wait(2000)
    waited = now()
    handheld.press("A")
    rolled = last_question = now()
    status = player.until_asked()
    while not status["over"]:
        last_question = now()
        status = player.answer(status)
    return {
        "boot": slice(titled),
        "idle": slice(asked, waited),
        "roll": slice(waited, rolled),
        "game": slice(rolled, last_question),
    }
