"""The figures of time as the simulator's cost model predicts them for a Pico."""

from dataclasses import replace
from functools import partial
from typing import Literal

from ..deploy.drive import drive_files
from ..simulator.simulator import Simulator
from . import limits, timing
from .figure import Figure
from .stopwatch import Readings, Stopwatch

_BOARD = "raspberry_pi_pico"


def figures(subject: str) -> list[Figure]:
    found = timing.figures(partial(_switch_on, "compiled"), subject)
    return [_limited(figure) for figure in found]


def figures_from_source() -> list[Figure]:
    readings = Readings()
    with _switch_on("source", b"", b"") as simulator:
        Stopwatch(simulator, readings).boot()
    name = "menus: power-on until the title answers from source, ms"
    return [_limited(Figure(name, readings.title_answers[0]))]


def _switch_on(form: Literal["compiled", "source"], settings: bytes, nvm: bytes) -> Simulator:
    simulator = Simulator(_BOARD, settings=settings, costs=form)
    simulator.drive.files = drive_files(_BOARD) | {"settings.toml": settings}
    simulator.world.flash[: len(nvm)] = nvm
    return simulator


def _limited(figure: Figure) -> Figure:
    return replace(figure, target=limits.PREDICTED[figure.name.partition(": ")[2]])
