"""These run when CLOWN_FIRMWARE names an image."""

import json
from contextlib import closing

import numpy as np
import pytest
from PIL import Image

from clown_handheld.cli import main
from clown_handheld.drive.files import drive_files
from clown_handheld.emulator.emulator import Emulator
from clown_handheld.emulator.firmware import read_firmware
from clown_handheld.emulator.node import Node
from clown_handheld.script.player import Player
from clown_handheld.simulator.simulator import Simulator

SLEEP = "import time\nwhile True:\n    time.sleep(0.1)\n"
BOOT_MS = 4000  # a PicoSystem is slower than a Pico, as it draws its console


@pytest.fixture(scope="module")
def firmware(firmware_image):
    return read_firmware(firmware_image)


@pytest.fixture(scope="module")
def running(firmware):
    """Makes an emulator whose code.py is a few lines, and boots it."""
    with closing(Node()) as node:

        def make(program, **options):
            files = {"code.py": (program + SLEEP).encode()}
            emulator = Emulator(firmware, files, node=node, **options)
            emulator.wait(BOOT_MS)
            return emulator

        yield make


def test_a_game_saved_by_the_simulator_goes_on_and_comes_back(
    firmware, firmware_image, tmp_path, capsys
):
    def play(steps, *options):
        (tmp_path / "steps").write_text(steps.replace(",", "\n"))
        common = ["--state", str(tmp_path), "--script", str(tmp_path / "steps")]
        assert main(["play", "--board", firmware.board_id, *common, *options]) == 0
        out, err = capsys.readouterr()
        assert not err
        return [json.loads(line) for line in out.splitlines()]

    play("wait 5000,press A,wait 2000,press A,wait 2000,press A,wait 3000,press START,wait 2000")
    saved = (tmp_path / "nvm.bin").read_bytes()
    # The shot falls between two fidgets, whose order depends on how long the title waited.
    steps = (
        "status,wait 6000,press A,wait 2000,press A,wait 4200,status,shot {},press START,wait 2000"
    )
    simulated = play(steps.format(tmp_path / "simulated.png"))
    saved_by_simulator = (tmp_path / "nvm.bin").read_bytes()
    (tmp_path / "nvm.bin").write_bytes(saved)
    emulated = play(steps.format(tmp_path / "emulated.png"), "--firmware", str(firmware_image))

    assert [status["screen"] for status in emulated] == ["boot", "dice"]
    assert set(emulated[1]) == {*simulated[1], "peak_heap", "peak_pystack"}
    for field in ("figures", "seat", "awaits", "notices", "erases"):
        assert emulated[1][field] == simulated[1][field]
    assert saved != (tmp_path / "nvm.bin").read_bytes() == saved_by_simulator
    shots = [np.array(Image.open(tmp_path / f"{name}.png")) for name in ("simulated", "emulated")]
    assert np.array_equal(*shots)


def test_asking_for_the_status_disturbs_nothing(firmware):
    files = drive_files(firmware.board_id, compiled=True)
    with Emulator(firmware, files) as asked, Emulator(firmware, files) as left_alone:
        assert Player(asked).until_asked()["screen"] == "title"
        left_alone.wait(asked.now_ms)
        assert asked.timeline.first_picture == pytest.approx(
            left_alone.timeline.first_picture, abs=2
        )
        assert (asked.timeline.screen == left_alone.timeline.screen).all()


def test_the_peak_heap_counts_what_lived_and_no_garbage(running):
    emulator = running(
        "import time\nkept = bytearray(50000)\nend = time.monotonic() + 0.2\n"
        "while time.monotonic() < end:\n    bytearray(2000)\nkept = None\n"
    )
    assert 50_000 < emulator.status()["peak_heap"] < 58_000


def test_a_heap_with_no_gap_for_the_parser_still_tells_its_size(running):
    emulator = running(
        "import time\nkept = None\ntry:\n    while True:\n        kept = kept, bytes(100)\n"
        "except MemoryError:\n    kept = kept[0]\n"
    )
    assert emulator.status()["peak_heap"] > 0.95 * emulator.heap_size() > 100_000


def test_the_probes_own_hot_calls_leave_the_program_its_way_back(firmware):
    """A probe's call returns to address 0. The program's calls share their code with it."""
    program = b"import supervisor, time\nwhile True:\n    time.sleep(0.1)\n"
    program += b"    print(supervisor.ticks_ms())\n"
    with Emulator(firmware, {"code.py": program}) as emulator:
        emulator.wait(BOOT_MS)
        for _ in range(11_000):
            emulator.heap_size()
        printed = emulator.serial.count("\n")
        emulator.wait(1000)
        assert emulator.serial.count("\n") >= printed + 9


def test_the_peak_pystack_is_where_the_firmware_runs_out(running, firmware):
    emulator = running(
        "def down():\n    down()\n"
        "try:\n    down()\nexcept RuntimeError as error:\n    print(error)\n"
    )
    size = 1536 if firmware.version.startswith("9") else 2048
    assert emulator.serial == "pystack exhausted\n"
    assert size - 64 < emulator.status()["peak_pystack"] <= size


def test_a_traceback_reaches_the_console(running):
    emulator = running("import time\ntime.sleep(0.1)\nprint('Clown: größer')\n1 / 0\n")
    assert "ZeroDivisionError" in emulator.serial
    status = emulator.status()
    assert (status["screen"], status["notices"]) == ("console", ["größer"])


def test_the_seed_decides_the_noise(running):
    noises = [running("import os\nprint(os.urandom(8))\n", seed=seed).serial for seed in (1, 1, 2)]
    assert noises[0] == noises[1] != noises[2]


def test_nvm_and_the_battery_outlast_a_power_cut(running, firmware):
    pin = Simulator(firmware.board_id).world.facts["battery"][0]
    emulator = running(
        "import analogio, board\nfrom microcontroller import nvm\n"
        f"print(nvm[0], round(analogio.AnalogIn(board.{pin}).value * 9.9 / 65535, 1))\n"
        "nvm[0] = nvm[0] - 1\n"
    )
    assert emulator.serial == "255 3.9\n"
    emulator.set_battery(3100)
    emulator.power_cut()
    emulator.wait(BOOT_MS)
    assert emulator.serial == "254 3.1\n"
    assert (emulator.flash[0], emulator.status()["erases"]) == (253, 1)


def test_hot_code_computes_what_python_does(running):
    """Long enough for the interpreter's arithmetic to run as traces."""
    program = (
        "x = 1\nfor n in range(1, 9000):\n"
        "    x = (x * 48271 - n // 7 ^ x >> 3) % 0x1FFFFFFFFF\nprint(x)\n"
    )
    emulator, expected = running(program), {}
    emulator.wait(3000)
    exec(program, expected)
    assert emulator.serial == f"{expected['x']}\n"
