"""Exact counts from the simulator. They stand in for time where there is no firmware to run."""

from typing import Any

from ..drive.compiler import compile_module
from ..drive.files import drive_files
from ..drive.manifest import MANIFEST
from ..install.room import clusters_used
from ..script.player import Player
from ..simulator.canvas import Refresh
from ..simulator.simulator import Simulator
from . import limits
from .figure import Figure
from .scenario import settings_for

_BOARD = "raspberry_pi_pico"
_NOT_DRAGGED = ("lib/adafruit_", MANIFEST)
_BYTES_IN_A_PIXEL = 2
_PLAY_MS = 20 * 60_000
_THINKING_MS = 1000
_HOUR_MS = 3_600_000


def start_figures(files: dict[str, bytes] | None = None) -> list[Figure]:
    """Count the code that runs before the title answers. Other `files` replace the drive's."""
    with Simulator(_BOARD, draw=False) as simulator:
        simulator.drive.files.update(files or {})
        Player(simulator, glance_ms=1).until_asked()
        assert simulator.loader
        loaded = simulator.loader.loaded_files
        # Compiled code has no comments, so this limit never speaks against one.
        compiled = [compile_module(path, simulator.drive.files[path]) for path in loaded]
        size = sum(map(len, compiled))
    return [
        Figure("modules loaded before the title", len(loaded), limits.MODULES_BEFORE_TITLE),
        Figure("compiled KB before the title", round(size / 1000, 1), limits.KB_BEFORE_TITLE),
    ]


def frame_figures(game: str) -> list[Figure]:
    """Count the pixels sent in each frame of a motion, over whole games for two and for six."""
    frames = [pixels for players in (2, 6) for pixels in _frames(game, players)]
    mean = sum(frames) // len(frames)
    return [
        Figure("pixels in a frame of a motion, mean", mean, limits.MEAN_PIXELS),
        Figure("pixels in a frame of a motion, most", max(frames), limits.MOST_PIXELS),
    ]


def wear_figures(board: str, *, on_usb: bool = False) -> list[Figure]:
    """Count erases in dice games for two, where a game's end comes most often."""
    with Simulator(board, draw=False) as simulator:
        simulator.world.usb_connected = on_usb
        player = Player(simulator)
        status = player.start()
        while simulator.now_ms < _PLAY_MS:
            simulator.wait(_THINKING_MS)
            status = player.answer(status)
        most = max(simulator.world.wear.values()) * _HOUR_MS / simulator.now_ms
    name = f"erases of one block in an hour, {'at a computer' if on_usb else 'on its own'}"
    return [Figure(name, round(most), None if on_usb else limits.ERASES_IN_AN_HOUR)]


def drive_figures() -> list[Figure]:
    ours = {path: data for path, data in drive_files().items() if not path.startswith(_NOT_DRAGGED)}
    dragged = clusters_used(ours, limits.CLUSTER) // 1024
    pico_w = clusters_used(drive_files(_BOARD + "_w", compiled=True), limits.CLUSTER) // 1024
    return [
        Figure("KB of the four folders, dragged", dragged, limits.DRAGGED_KB),
        Figure("KB of a Pico W's install", pico_w, limits.PICO_W_KB),
    ]


def _frames(game: str, players: int) -> list[int]:
    with Simulator(_BOARD, settings=settings_for(game, players)) as simulator:
        player, frames = Player(simulator), []
        player.start()
        assert simulator.loader
        scene: Any = simulator.loader.modules["clown.status"].app.stage.scene

        def note(refresh: Refresh) -> None:
            if scene.tweens:
                frames.append(refresh.sent // _BYTES_IN_A_PIXEL)

        simulator.canvas.on_refresh = note
        player.finish()
    return frames
