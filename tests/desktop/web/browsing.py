"""The page as one more handheld, with keys and fingers, on a clock that only the test moves."""

import base64
import io
from pathlib import Path

from PIL import Image

from clown_handheld.script.handheld import Handheld
from clown_handheld.script.player import Player
from clown_handheld.script.status import status_of
from clown_handheld.web.board import FACTS

SEED = 5
PATIENCE_MS = 600_000  # Only a hang reaches it, however slow the machine is.
OLD_SAVE = (Path(__file__).parents[2] / "data" / "gallery-v2.bin").read_bytes()
KEYS = {"A": "Space", "B": "b", "START": "Enter"}
KEYS |= {arrow: "Arrow" + arrow.title() for arrow in ("UP", "DOWN", "LEFT", "RIGHT")}
VIRTUAL_CLOCK = """{
  let now = 0, latest = 0;
  const timers = (globalThis.timers = new Map());
  performance.now = () => now;
  globalThis.setTimeout = (call, ms) => (timers.set(++latest, { call, due: now + ms }), latest);
  globalThis.clearTimeout = (id) => timers.delete(id);
  globalThis.letPass = (ms) => {
    const end = now + ms;
    for (;;) {
      const [id, timer] = [...timers].sort((a, b) => a[1].due - b[1].due)[0] ?? [];
      if (!timer || timer.due >= end) break;
      timers.delete(id);
      now = timer.due;
      timer.call();
    }
    now = end;
  };
  Math.random = () => SEED / 2 ** 30;
}""".replace("SEED", str(SEED))


def player_of(handheld):
    return Player(handheld, glance_ms=700)


def into_a_game(tab):
    player = player_of(tab)
    player.start()
    return player.press("A", "A", "A")


def storing(save):
    """Returns a script that gives a new browser this save, when the page first asks for one.

    Chromium sometimes gives an empty storage to a page from disk that reads it any earlier.
    """
    text = base64.b64encode(save).decode()
    return f"Storage.prototype.getItem = key => (localStorage[key] ??= '{text}')"


class Tab(Handheld):
    def __init__(self, page):
        super().__init__(FACTS)
        self.page = page
        self._input = page.context.new_cdp_session(page)
        self._fingers = {}

    def until_started(self):
        self.page.wait_for_function("() => globalThis.clown")
        return self

    def reload(self):
        self.page.reload()
        self.until_started()

    def status(self):
        return status_of(self.page.evaluate("clown.snapshot()"))

    def screenshot(self):
        url = self.page.evaluate("document.querySelector('canvas').toDataURL()")
        return Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2]))).convert("RGB")

    def touch(self, x, y, down, finger=0):
        """Puts a finger on one of the panel's pixels, or lifts it."""
        if down:
            glass = self.page.locator(".glass canvas").bounding_box()
            zoom = glass["width"] / self.screenshot().width
            x, y = glass["x"] + (x + 0.5) * zoom, glass["y"] + (y + 0.5) * zoom
            self._fingers[finger] = {"x": x, "y": y, "id": finger}
            kind, points = "touchStart", list(self._fingers.values())
        else:
            kind, points = "touchEnd", [self._fingers.pop(finger)]
        self._input.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def held(self):
        return set(self.page.locator(".down").evaluate_all("b => b.map(b => b.dataset.button)"))

    def close(self):
        self.page.close()

    def _run(self, milliseconds):
        self.page.evaluate(f"letPass({milliseconds})")

    def _set_button(self, button, down):
        (self.page.keyboard.down if down else self.page.keyboard.up)(KEYS[button])
