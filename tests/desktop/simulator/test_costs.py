"""With costs, the simulator's clock runs as a Pico's does."""

import pytest

from clown_handheld.simulator.player import Player
from clown_handheld.simulator.simulator import Simulator
from looking import PICO

START = """
import board, busdisplay, busio, displayio, fourwire, keypad, microcontroller, os, supervisor, time
import vectorio
bus = fourwire.FourWire(
    busio.SPI(board.GP10, board.GP11), command=board.GP8, chip_select=board.GP9, baudrate=62_500_000
)
display = busdisplay.BusDisplay(
    bus, b"\\x11\\0\\x29\\0", width=240, height=240, rotation=270, auto_refresh=False
)
group = display.root_group = displayio.Group()
palette = displayio.Palette(2)
palette[1] = 0xFF0000
palette.make_transparent(0)
def wall():
    group.append(vectorio.Rectangle(pixel_shader=palette, width=240, height=240, color_index=1))
def grid(side, value):
    bitmap = displayio.Bitmap(side, side, 2)
    bitmap.fill(value)
    group.append(displayio.TileGrid(bitmap, pixel_shader=palette))
    return group[-1]
started = supervisor.ticks_ms()
"""
END = "\nprint(supervisor.ticks_ms() - started)\ntime.sleep(100)"
MODULE = "".join(
    f"def job_{n}(thing_{n}):\n    return [part.size_{n} + {n} for part in thing_{n} if part]\n"
    for n in range(40)
)
FILES = {"lib/jobs.py": MODULE.encode(), "lib/data.bin": bytes(60_000)}

# Milliseconds on CircuitPython 10.2.1, on an emulated Pico. None of these served to fit the prices.
MEASURED = [
    ("wall(); display.refresh()", 168),
    ("wall(); grid(240, 1); display.refresh()", 348),
    ("wall(); grid(240, 0); display.refresh()", 457),
    ("wall(); ball = grid(24, 1)\nfor ball.x in range(99): display.refresh()", 520),
    ("import jobs", 72),
    ("for _ in range(50): os.stat('/lib/data.bin')", 13),
    ("file = open('/lib/data.bin', 'rb')\nwhile file.read(100): pass", 35),
    ("for _ in range(3): microcontroller.nvm[:99] = bytes(99)", 109),
]


def run(program, costs):
    with Simulator(PICO, costs=costs) as simulator:
        simulator.drive.files = FILES | {"code.py": (START + program + END).encode()}
        simulator.wait(5000)
        return int(simulator.serial), simulator.timeline


@pytest.mark.parametrize(("program", "milliseconds"), MEASURED)
def test_a_prediction_is_within_a_quarter_of_the_firmware_s_time(program, milliseconds):
    assert run(program, "source")[0] == pytest.approx(milliseconds, rel=0.25)


def test_compiled_code_loads_sooner():
    assert 0 < run("import jobs", "compiled")[0] < run("import jobs", "source")[0] / 3


def test_each_turn_of_a_loop_is_charged_and_a_branch_not_taken_is_free():
    loop = "for n in range({}): total = n and (sum([n + k for k in range(9)]) if {} else 0)"
    short, long, skipped = (
        run(loop.format(*case), "source")[0] for case in ((100, True), (400, True), (400, False))
    )
    assert long == pytest.approx(4 * short, rel=0.1)
    assert skipped < long / 10


def test_the_timeline_has_the_pixels_and_the_sleeps():
    spent, timeline = run("wall(); display.refresh()", "source")
    (update,) = timeline.updates
    assert (timeline.screen == 0xF800).all()
    assert update.end - update.start == pytest.approx(spent, rel=0.05)
    assert timeline.awake(update.start, update.end) == 1
    assert timeline.awake(update.end + 1, update.end + 1000) < 0.05


def test_asking_for_the_status_costs_the_drive_nothing():
    def changes(glance_ms):
        with Simulator(PICO, costs="compiled") as simulator:
            Player(simulator, glance_ms=glance_ms).until(lambda _: simulator.now_ms == 5000)
            return simulator.timeline.changes

    assert changes(5) == changes(5000) != []
