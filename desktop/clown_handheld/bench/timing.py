"""The figures of time, and their targets. docs/emulator.md says what each of them means."""

from dataclasses import replace

from ..script.tour import GAMES
from .figure import Figure
from .scenario import SwitchOn, browse_menus, play_circus, play_game
from .stopwatch import Readings

SUBJECTS = ("menus", *GAMES, "circus")

_TITLE = "power-on until the title answers, ms"
_TITLE_FROM_SOURCE_MS = 5000
_LATE_FRAME_MS = 100


def figures(switch_on: SwitchOn, subject: str, *, compiled: bool = True) -> list[Figure]:
    """Measure the menus, the circus or a game. Of two and six players, the worse counts."""
    if subject == "menus":
        found = menu_figures(browse_menus(switch_on))
    elif subject == "circus":
        found = game_figures([play_circus(switch_on)])
    else:
        found = game_figures([play_game(switch_on, subject, players) for players in (2, 6)])
    if not compiled:
        targets = {_TITLE: _TITLE_FROM_SOURCE_MS}
        found = [replace(figure, target=targets.get(figure.name)) for figure in found]
    return [replace(figure, name=f"{subject}: {figure.name}") for figure in found]


def menu_figures(run: Readings) -> list[Figure]:
    return [
        *_common_figures([run]),
        Figure("a step in the parents' menu, ms", round(run.steps["parents"]), 200),
        Figure("quick presses lost", run.lost_presses, 0),
    ]


def game_figures(runs: list[Readings]) -> list[Figure]:
    rate = min(1000 * len(run.frames) / sum(run.frames) if run.frames else 0 for run in runs)
    frames = [frame for run in runs for frame in run.frames] or [0]
    late = 100 * sum(frame > _LATE_FRAME_MS for frame in frames) / len(frames)
    return [
        *_common_figures(runs),
        Figure("frames a second in motion", round(rate, 1), 28, at_least=True),
        Figure("the worst frame in a motion, ms", round(max(frames)), _LATE_FRAME_MS),
        Figure("frames that are later than that target, %", round(late, 1)),
    ]


def _common_figures(runs: list[Readings]) -> list[Figure]:
    first_picture = max(max(run.first_pictures) for run in runs)
    title = max(max(run.title_answers) for run in runs)
    first_pixel = max(max(run.first_pixels) for run in runs)
    change = max(max(run.screen_changes.values()) for run in runs)
    awake = max(max(run.awake) for run in runs)
    return [
        Figure("power-on to the first picture, ms", round(first_picture), 1900),
        Figure(_TITLE, round(title), 2400),
        Figure("press to the first changed pixel, ms", round(first_pixel), 30),
        Figure("a change of screen, ms", round(change), 550),
        Figure("awake while waiting, %", round(100 * awake, 1), 15),
    ]
