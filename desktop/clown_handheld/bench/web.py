"""The web page in this PC's Chromium: how soon it starts, and how smoothly it runs."""

import statistics
import sys
from importlib.util import find_spec
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, NamedTuple

from .. import ClownError
from ..script.handheld import PRESS_MS
from ..web.browser import find_chromium, open_chromium
from ..web.page import write_page
from ..web.runtime import load_runtime
from .figure import Figure

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Page

_STARTS = 5
_THROTTLE = 4
_PRESSES_TO_START = 2
_MOVES = 8
_GLANCE_MS = 200
_ASKED = "() => globalThis.clown?.snapshot()?.awaits.length && performance.now()"
# A pass ends by setting its timer. This notes a _Pass there.
_WATCH = """() => {
  const [draw, setTimer] = [CanvasRenderingContext2D.prototype.putImageData, setTimeout];
  let [drew, frames] = [false, 0];
  globalThis.passes = [];
  CanvasRenderingContext2D.prototype.putImageData = function (...image) {
    drew = true;
    draw.apply(this, image);
  };
  globalThis.setTimeout = (...timer) => {
    passes.push([performance.now(), drew, frames]);
    drew = false;
    return setTimer(...timer);
  };
  const count = () => (frames++, requestAnimationFrame(count));
  count();
}"""


class _Pass(NamedTuple):
    ms: float
    drew: bool
    frames: int


def figures() -> list[Figure]:
    """Measure the page. A PC that cannot write it or drive a browser gets only a remark."""
    try:
        if not (find_spec("playwright") and find_chromium()):
            raise ClownError('it needs Chromium on the PATH, and pip install ".[test]"')
        load_runtime()
    except ClownError as error:
        print(f"The web page is left out: {error}", file=sys.stderr)
        return []
    with TemporaryDirectory() as folder, open_chromium() as browser:
        path = Path(folder, "clown.html")
        write_page(path)
        title_ms = statistics.median(_title_ms(browser, path) for _ in range(_STARTS))
        return [
            Figure("page, bytes", path.stat().st_size, 2_000_000),
            Figure("from opening the page to its title, ms", round(title_ms), 1000),
            Figure(
                f"frames a second in motion, CPU throttled {_THROTTLE} times",
                round(_frame_rate(_open(browser, path)), 1),
                30,
                at_least=True,
            ),
        ]


def _open(browser: "Browser", path: Path) -> "Page":
    """Open the page on a phone's screen, with nothing stored or cached."""
    page = browser.new_page(viewport={"width": 390, "height": 750}, device_scale_factor=2)
    page.goto(path.as_uri())
    return page


def _title_ms(browser: "Browser", path: Path) -> float:
    with _open(browser, path) as page:
        return _until_asked(page)


def _until_asked(page: "Page", glance_ms: int = 10) -> float:
    return float(page.wait_for_function(_ASKED, polling=glance_ms).json_value())


def _frame_rate(page: "Page") -> float:
    """Play some moves, and return the frames that were shown in a second of motion."""
    _until_asked(page)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": _THROTTLE})
    page.evaluate(_WATCH)
    for _ in range(_PRESSES_TO_START + _MOVES):
        page.keyboard.press("Space", delay=PRESS_MS)
        page.wait_for_timeout(_GLANCE_MS)
        _until_asked(page, glance_ms=_GLANCE_MS)
    passes = [_Pass(*noted) for noted in page.evaluate("passes")]
    moving = [(before, after) for before, after in pairwise(passes) if before.drew and after.drew]
    shown = sum(after.frames > before.frames for before, after in moving)
    return 1000 * shown / sum(after.ms - before.ms for before, after in moving)
