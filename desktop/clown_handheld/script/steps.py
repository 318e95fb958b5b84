"""Scripts for `clown play --script`: one step a line."""

import io
import json
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from .. import ClownError
from ..outfile import starting_with, write_file
from ..textfile import numbered_lines
from .handheld import Watchable

MOST_STEPS = 1_000_000
LONGEST_WAIT_MS = 100 * 24 * 3600 * 1000
_HIGHEST_MILLIVOLTS = 5000
_COMMENT = re.compile(r"(^|\s)#.*")
# A PNG whose sides are under 512 pixels, as no photograph's are.
_SCREENSHOT = starting_with(rb"\x89PNG.{8}IHDR(\0\0[\0\1].){2}", "a screenshot")


def run_script(handheld: Watchable, path: Path) -> None:
    """The whole script is checked before any of it runs."""
    steps = []
    for number, line in numbered_lines(path):
        with _blaming(number):
            if text := _COMMENT.sub("", line).strip():
                steps.append((number, _parse(handheld, text)))
            if len(steps) > MOST_STEPS:
                raise ClownError(f"more than the limit of {MOST_STEPS:,} steps")
    for number, step in steps:
        with _blaming(number):
            step()


@contextmanager
def _blaming(line_number: int) -> Iterator[None]:
    try:
        yield
    except ClownError as error:
        raise ClownError(f"line {line_number}: {error}") from error


def _parse(handheld: Watchable, text: str) -> Callable[[], None]:
    verb, *rest = text.split(maxsplit=1)
    match verb.lower(), rest:
        case ("press" | "down" | "up") as step, [button]:
            return partial(getattr(handheld, step), handheld.require(_short(button).upper()))
        case "tap", [place] if len(place.split()) == 2:
            return partial(handheld.tap, *_place(handheld, *place.split()))
        case "wait", [time]:
            return partial(handheld.wait, _number(time, "milliseconds", LONGEST_WAIT_MS))
        case "battery", [voltage]:
            millivolts = _number(voltage, "millivolts", _HIGHEST_MILLIVOLTS)
            return partial(handheld.set_battery, millivolts)
        case "shot", [name]:
            return partial(_shoot, handheld, name.strip("\"'"))
        case "power-cut", []:
            return handheld.power_cut
        case "status", []:
            return lambda: print(json.dumps(handheld.status()), flush=True)
    raise ClownError(
        f"'{_short(text)}' is no step; the steps are press BUTTON, down BUTTON, up BUTTON, tap X Y,"
        " wait MS, shot FILE, battery MILLIVOLTS, power-cut and status"
    )


def _place(handheld: Watchable, x: str, y: str) -> tuple[int, int]:
    if not (size := handheld.touchable_size()):
        raise ClownError("no board with real firmware has touch; `tap` needs the simulator")
    return _number(x, "pixels", size[0] - 1), _number(y, "pixels", size[1] - 1)


def _number(text: str, unit: str, most: int) -> int:
    if not re.fullmatch(r"[0-9]{1,12}", text) or int(text) > most:
        raise ClownError(f"'{_short(text)}' is not a whole number of {unit} from 0 to {most:,}")
    return int(text)


def _short(text: str) -> str:
    """Fit for quoting in a message of one line."""
    return repr(text[:40])[1:-1]


def _shoot(handheld: Watchable, name: str) -> None:
    try:
        Path(name).parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise ClownError(f"cannot write {_short(name)}: {error.strerror}") from error
    picture = io.BytesIO()
    handheld.screenshot().save(picture, "PNG")
    write_file(Path(name), picture.getvalue(), _SCREENSHOT)
