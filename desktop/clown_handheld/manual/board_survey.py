"""Plays every board that has a screen in the simulator, with no settings, and says how each fared.

Run it as `python -m clown_handheld.manual.board_survey`. docs/boards.md gives its counts.
"""

from .. import ClownError
from ..boards import SUPPORTED
from ..boards.stubs import board_ids, read_stub
from ..install.suitability import require_suitable
from ..script.player import Player
from ..simulator.simulator import Simulator

LEARNS = "finishes a game with a learned button"
HAS_PROFILE = "finishes a game by its profile"
UNSUITABLE = "has too little RAM, or firmware without a module that Clown needs"
TOO_SMALL = "has a screen under 128x64"
NO_BUTTON = "names no pin as a button"

_START_MS = 4000


def outcome(board_id: str) -> str:
    """Play one board to the end of a dice game, or return why it cannot be played."""
    try:
        require_suitable(board_id)
    except ClownError:
        return UNSUITABLE
    with Simulator(board_id, draw=False) as handheld:
        handheld.wait(_START_MS)
        status = handheld.status()
        if status["screen"] == "console":
            notices = " ".join(status["notices"])
            known = {"screen is under": TOO_SMALL, "No button found": NO_BUTTON}
            return next((why for sign, why in known.items() if sign in notices), notices)
        player = Player(handheld, glance_ms=300)
        if status["screen"] == "button":
            player.press("A")
        player.start()
        if notices := " ".join(player.finish()["notices"]):
            return notices
    return HAS_PROFILE if board_id in SUPPORTED else LEARNS


def main() -> None:
    boards: dict[str, list[str]] = {}
    for board_id in board_ids():
        if (stub := read_stub(board_id)) and stub.has_screen:
            try:
                result = outcome(board_id)
            except ClownError as error:
                result = str(error)
            boards.setdefault(result, []).append(board_id)
    for result, names in boards.items():
        print(f"{len(names)}: {result}\n    {' '.join(names)}")


if __name__ == "__main__":
    main()
