"""What the benchmark plays, on any back end: the menus, and each game's opening and ending."""

from collections.abc import Callable
from functools import cache

from ..emulator.emulator import Emulator
from ..script.player import Player
from ..simulator.simulator import Simulator
from .stopwatch import Readings, Stopwatch

# From settings.toml and nvm, either of which may be empty, to a handheld that keeps a timeline.
SwitchOn = Callable[[bytes, bytes], Emulator]

KIT = b'CLOWN_KIT = "pico-lcd-1.3"\n'  # Only a kit that is named gets the fast bus.
_ACTS = 4
_PRESSES_IN_AN_ACT = 8
_OPENING_ANSWERS = 3
_CLOSING_ANSWERS = 2


def browse_menus(switch_on: SwitchOn) -> Readings:
    readings = Readings()
    with switch_on(KIT, b"") as handheld:
        watch = Stopwatch(handheld, readings)
        watch.boot()
        watch.browse("RIGHT", "LEFT", 2)
        watch.change_screen("A", "players")
        watch.browse("RIGHT", "LEFT", 4)
        watch.change_screen("B", "title")
        for screen in ("dressing", "gallery"):
            watch.player.point_at(screen)
            watch.change_screen("A", screen)
            watch.change_screen("B", "title")
        watch.player.point_at("parents")
        watch.change_screen("A", "parents", hold=True)
        watch.browse("DOWN", "UP", 10)
        watch.change_screen("A", "title")
        watch.dawdle()
    return readings


def play_circus(switch_on: SwitchOn) -> Readings:
    readings = Readings()
    with switch_on(KIT, b"") as handheld:
        watch = Stopwatch(handheld, readings)
        watch.boot()
        watch.player.choose("dressing")
        watch.player.seek("circus")
        watch.change_screen("A", "circus")
        for _ in range(_ACTS):
            for _ in range(_PRESSES_IN_AN_ACT):
                watch.perform()
            watch.change_screen("RIGHT", "circus")
        watch.dawdle()
    return readings


def settings_for(game: str, players: int) -> bytes:
    return KIT + f"CLOWN_GAME = {game}\nCLOWN_PLAYERS = {players}\n".encode()


def play_game(switch_on: SwitchOn, game: str, players: int) -> Readings:
    readings = Readings()
    settings = settings_for(game, players)
    with switch_on(settings, b"") as handheld:
        watch = Stopwatch(handheld, readings)
        watch.boot()
        watch.change_screen("A", "players")
        watch.change_screen("A", game)
        status = handheld.status()
        for _ in range(_OPENING_ANSWERS):
            status = watch.answer(status)
        watch.change_screen("START", "pause")
        watch.change_screen("A", game)
    with switch_on(settings, _save_near_the_end(settings)) as handheld:
        watch = Stopwatch(handheld, readings)
        watch.boot()
        watch.change_screen("A", game)
        if game != "speed":  # whose beat does not wait
            watch.dawdle()
        status = handheld.status()
        while not status["over"]:
            status = watch.answer(status)
        watch.dawdle()
    return readings


@cache
def _save_near_the_end(settings: bytes) -> bytes:
    """Play the same game twice in the simulator: to learn its length, then to stop short of it."""
    with Simulator("raspberry_pi_pico", settings=settings, draw=False) as simulator:
        player, answers = Player(simulator), 0
        status = player.start()
        while not status["over"]:
            status, answers = player.answer(status), answers + 1
    with Simulator("raspberry_pi_pico", settings=settings, draw=False) as simulator:
        player = Player(simulator)
        status = player.start()
        for _ in range(answers - _CLOSING_ANSWERS):
            status = player.answer(status)
        player.pause()
        return bytes(simulator.world.flash)
