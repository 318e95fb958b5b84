"""What goes over the display's bus, and when."""

import itertools
import statistics
import time

from ..simulator.boards import SUPPORTED
from ..simulator.canvas import Refresh
from ..simulator.player import Player
from ..simulator.simulator import Simulator
from ..simulator.tour import GAMES
from .figure import Figure

_BYTES_PER_MS = 3000  # at 24 MHz
_FRAME_MS = 1000 / 30
_HESITATION_MS = 3800  # just before the hand appears


class _Watched(Simulator):
    """Notes every refresh, and how long each awaited press takes to show."""

    def __init__(self, board: str, game: str, players: int) -> None:
        settings = f"CLOWN_GAME={game}\nCLOWN_PLAYERS={players}".encode()
        super().__init__(board, seed=1, settings=settings)
        self.canvas.on_refresh = self._note
        self.refreshes: list[tuple[float, Refresh]] = []
        self.latencies: list[float] = []
        self._pressed: tuple[float, int] | None = None

    def down(self, button: str) -> None:
        self.wait(len(self.latencies) % 18)  # so that presses meet every phase of scan and sleep
        if button in self.status()["awaits"]:
            self._pressed = self.world.now / 1000, self.world.erases
        super().down(button)

    def _note(self, refresh: Refresh) -> None:
        now = self.world.now / 1000
        self.refreshes.append((now, refresh))
        if self._pressed and refresh.changed:
            (pressed_at, erases), self._pressed = self._pressed, None
            if erases == self.world.erases:
                self.latencies.append(now + refresh.sent / _BYTES_PER_MS - pressed_at)


def figures(board: str) -> list[Figure]:
    """The worst of each game with two and with six players."""
    runs = [_play(board, game, players) for game in GAMES for players in (2, 6)] + [_wait(board)]
    every = sorted(itertools.chain(*runs), key=lambda figure: figure.value)
    worst = {figure.name: figure for figure in every}
    return [worst[figure.name] for figure in runs[0] + runs[-1]]


def boot_figures() -> list[Figure]:
    compiled = max(_compiled_before_first_picture(board) for board in SUPPORTED)
    return [Figure("Source compiled before the first picture, bytes", compiled, 25_000)]


def _play(board: str, game: str, players: int) -> list[Figure]:
    started = time.perf_counter()
    with _Watched(board, game, players) as handheld:
        player = Player(handheld)
        player.start()
        status = player.finish()
        full_frame = handheld.canvas.panel.frame.nbytes
    seconds = round(time.perf_counter() - started, 1)
    frames = [(at, refresh) for at, refresh in handheld.refreshes if not refresh.is_cut]
    gaps = [later - earlier for (earlier, _), (later, _) in itertools.pairwise(frames)]
    heaviest = max(refresh.sent for _, refresh in frames) / _BYTES_PER_MS
    sent = status["bus_bytes"]
    return [
        Figure("Button down to changed pixels, worst, ms", max(handheld.latencies), 30),
        Figure("Bus bytes / bytes of changed pixels", sent / (2 * status["changed_pixels"])),
        Figure(
            "Bus bytes / a full frame at each refresh",
            sent / (full_frame * status["refreshes"]),
            0.2,
        ),
        Figure("Time between frames, median, ms", statistics.median(gaps), _FRAME_MS),
        Figure("Bus time of the heaviest frame, ms", heaviest, _FRAME_MS / 2),
        Figure("Bus time of a cut to a new screen, ms", full_frame / _BYTES_PER_MS),
        Figure("Real time to simulate a game on this PC, s", seconds),
    ]


def _wait(board: str) -> list[Figure]:
    with Simulator(board) as handheld:
        before = Player(handheld).start()
        handheld.wait(_HESITATION_MS)
        after = handheld.status()
    wakeups = (after["wakeups"] - before["wakeups"]) * 1000 / _HESITATION_MS
    return [
        Figure("Waiting: bus bytes before the hint", after["bus_bytes"] - before["bus_bytes"], 0),
        Figure("Waiting: wake-ups a second", wakeups, 60),
    ]


def _compiled_before_first_picture(board: str) -> int:
    with Simulator(board) as handheld:
        while not handheld.canvas.refreshes:
            handheld.wait(1)  # shorter than the first picture takes, so nothing runs past it
        assert handheld.loader
        return handheld.loader.compiled_bytes
