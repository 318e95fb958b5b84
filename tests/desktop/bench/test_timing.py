import pytest

from clown_handheld.bench import timing
from clown_handheld.bench.figure import Figure
from clown_handheld.bench.stopwatch import Readings, Stopwatch
from clown_handheld.boards import board_facts
from clown_handheld.emulator.timeline import Timeline
from clown_handheld.script.handheld import Handheld


class Menu(Handheld):
    """A step takes `step_ms`, in which it is deaf. A opens another screen in as long."""

    def __init__(self, step_ms):
        super().__init__(board_facts("raspberry_pi_pico", None))
        self.timeline = Timeline(16, 1)
        self.step_ms, self.entry, self.screen = step_ms, 0, "parents"
        self._busy_until = 0
        self._draw(0)

    def status(self):
        return {"screen": self.screen, "awaits": ["A"] if self.now_ms > self._busy_until else []}

    def close(self):
        pass

    def _run(self, milliseconds):
        if (start := max(self.now_ms - milliseconds, self._busy_until)) < self.now_ms:
            self.timeline.sleep(start, self.now_ms)

    def _set_button(self, button, down):
        if down and self.now_ms >= self._busy_until:
            self.entry += -1 if button == "UP" else 1
            self.screen = "title" if button == "A" else self.screen
            self._draw(self.step_ms)

    def _draw(self, milliseconds):
        self._busy_until = self.now_ms + milliseconds
        pixels = self.timeline.screen * 0 + self.entry + 1
        self.timeline.draw(self.now_ms, self._busy_until, 0, 0, pixels)


@pytest.mark.parametrize(("step_ms", "lost"), [(64, 0), (240, 5), (400, 6)])
def test_browsing_times_a_step_and_counts_the_lost_presses(step_ms, lost):
    menu, readings = Menu(step_ms), Readings()
    Stopwatch(menu, readings).browse("DOWN", "UP", 10)
    assert (readings.steps, readings.lost_presses) == ({"parents": step_ms}, lost)
    assert readings.first_pixels == [step_ms / 16] * 10
    assert menu.entry == 0


def test_a_change_of_screen_lasts_until_it_is_complete():
    readings = Readings()
    watch = Stopwatch(Menu(700), readings)
    watch.change_screen("A", "title")
    watch.dawdle()
    assert (readings.screen_changes, readings.awake) == ({"parents to title": 700}, [0])


def run(**changes):
    quick = {
        "first_pictures": [1900],
        "title_answers": [2400],
        "first_pixels": [5, 30],
        "screen_changes": {"title to players": 550},
        "steps": {"parents": 200},
        "frames": [10, 100, 10, 10],
        "awake": [0.15],
    }
    return Readings(**quick | changes)


def missed(figures):
    return [figure.name for figure in figures if figure.fails]


@pytest.mark.parametrize(
    ("changes", "name"),
    [
        ({"first_pictures": [1901]}, "first picture"),
        ({"title_answers": [2000, 2401]}, "title answers"),
        ({"first_pixels": [31, 1]}, "first changed pixel"),
        ({"screen_changes": {"dice to pause": 551}}, "change of screen"),
        ({"frames": [36, 36]}, "frames a second"),
        ({"frames": []}, "frames a second"),
        ({"frames": [101, 10, 10, 10]}, "worst frame"),
        ({"awake": [0.151]}, "awake"),
    ],
)
def test_the_worse_of_two_games_decides_each_figure(changes, name):
    assert missed(timing.game_figures([run(), run()])) == []
    [only] = missed(timing.game_figures([run(), run(**changes)]))
    assert name in only


def test_source_is_held_only_to_its_own_boot(monkeypatch):
    slow = run(title_answers=[5001], steps={"parents": 201}, lost_presses=1)
    monkeypatch.setattr(timing, "browse_menus", lambda _: slow)
    assert len(missed(timing.figures(None, "menus"))) == 3
    [figure] = [f for f in timing.figures(None, "menus", compiled=False) if f.target is not None]
    assert (figure.target, figure.fails) == (5000, True)


def test_a_figure_says_which_way_its_target_lies():
    assert str(Figure("rate", 27, 28, at_least=True)).endswith("27  MISSED (at least 28)")
    assert str(Figure("wait", 27, 28)).endswith("27  ok (at most 28)")
