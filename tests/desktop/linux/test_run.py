"""`clown run` on the real Blinka. Only Linux's SPI and GPIO devices, and the clock, are faked."""

import contextlib
import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import clown_handheld
from clown_handheld.cli import main
from clown_handheld.script.handheld import Handheld
from clown_handheld.script.player import Player
from clown_handheld.script.status import status_of

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")

# From the makers' own examples: the memory order that is upright, and the pins.
HATS = {
    "tft-bonnet-1.3": {
        "order": 0x00,
        "backlight": "26",
        "keys": {"A": 5, "B": 6, "UP": 17, "DOWN": 22, "LEFT": 27, "RIGHT": 23},
        "labels": "A:5 B:6",
    },
    "lcd-hat-1.3": {
        "order": 0x70,
        "backlight": "24",
        "keys": {"A": 21, "B": 20, "START": 16, "UP": 6, "DOWN": 19, "LEFT": 5, "RIGHT": 26},
        "labels": "A:1 B:2 START:3",
    },
}
GLANCE_MS = 10


class Pi(Handheld):
    def __init__(self, kit, fault, *flags):
        self.hat = HATS[kit]
        keys = {pin: [name, False] for name, pin in self.hat["keys"].items()}
        super().__init__({"keys": keys, "shift_register": None, "stick": None})
        script = Path(__file__).with_name("fake_pi.py")
        self.process = subprocess.Popen(
            [sys.executable, script, fault, str(self.hat["order"]), *flags],
            env=os.environ | {"PYTHONPATH": str(Path(clown_handheld.__file__).parents[1])},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    def status(self):
        return status_of(self.ask("status"))

    def picture(self):
        return bytes.fromhex(self.ask("picture"))

    def backlight(self):
        return self.ask("levels")[self.hat["backlight"]]

    def ask(self, question):
        self.order(question)
        line = self.process.stdout.readline()
        assert self.process.poll() is None and line, self.process.stderr.read()
        return json.loads(line)

    def order(self, line):
        print(line, file=self.process.stdin, flush=True)

    def stop(self):
        """Sends a SIGTERM. Returns the exit code, the last levels of the pins, and stderr."""
        out, err = self.process.communicate()
        return self.process.returncode, json.loads(out or "null"), err

    def close(self):
        if self.process.returncode is None:
            self.process.kill()
            self.process.communicate()

    def _run(self, milliseconds):
        self.order(f"wait {milliseconds}")

    def _set_button(self, button, down):
        self.order(f"{'down' if down else 'up'} {self.hat['keys'][button]}")


@pytest.fixture
def boot_pi(tmp_path):
    with contextlib.ExitStack() as stack:

        def make(kit="lcd-hat-1.3", fault="none", settings=None):
            flags = ["--kit", kit]
            if settings is not None:
                (tmp_path / "settings.toml").write_text(settings)
                flags = ["--settings", tmp_path / "settings.toml"]
            return stack.enter_context(Pi(kit, fault, *flags, "--state", tmp_path))

        yield make


def rgb565(handheld):
    red, green, blue = np.asarray(handheld.screenshot(), np.uint16).transpose(2, 0, 1)
    return (red >> 3 << 11 | green >> 2 << 5 | blue >> 3).astype(">u2").tobytes()


def test_a_whole_game_goes_on_after_a_stop_with_the_simulators_pictures(
    boot_pi, switch_on, tmp_path
):
    pi = boot_pi()
    Player(pi).start()
    Player(pi).press("A")
    assert pi.stop()[0] == 0

    pi = boot_pi()
    labels = pi.hat["labels"]
    simulator = switch_on("raspberry_pi_pico", draw=True, labels=labels, button_select="none")
    simulator.flash[:] = (tmp_path / "nvm.bin").read_bytes()
    players = [Player(handheld, glance_ms=GLANCE_MS) for handheld in (pi, simulator)]
    for player in players:
        player.until_asked()
    questions = 0
    while questions < 2 or not pi.status()["over"]:
        ours, theirs = (player.press("A") for player in players)
        assert (ours["screen"], ours["figures"]) == (theirs["screen"], theirs["figures"])
        assert pi.picture() == rgb565(simulator), ours
        questions += 1
    assert questions >= 15
    assert ours["winners"] == theirs["winners"] != []
    assert pi.stop()[2] == ""


@pytest.mark.parametrize(
    ("kit", "fault", "brightness"), [("lcd-hat-1.3", "none", 0.8), ("tft-bonnet-1.3", "no pwm", 1)]
)
def test_a_hat_is_upright_and_lit_until_the_stop(boot_pi, switch_on, kit, fault, brightness):
    pi = boot_pi(kit, fault)
    simulator = switch_on("raspberry_pi_pico", draw=True, labels=pi.hat["labels"])
    for handheld in (pi, simulator):
        player = Player(handheld, glance_ms=GLANCE_MS)
        player.until_asked()
        player.press("A")
    assert pi.picture() == rgb565(simulator)
    assert pi.backlight() == brightness
    code, levels, err = pi.stop()
    assert (code, levels[pi.hat["backlight"]], err) == (0, 0, "")


@pytest.mark.parametrize("kit", HATS)
def test_the_self_test_finds_the_storage_and_each_button(boot_pi, kit):
    pi = boot_pi(kit, settings=f'CLOWN_KIT = "{kit}"\nCLOWN_SELF_TEST = "on"')
    Player(pi).until_asked()
    for button in pi.buttons:
        pi.press(button)
        pi.wait(100)
    lines = pi.stop()[2].splitlines()
    assert any("storage" in line and "works" in line for line in lines)
    assert [line.split()[-1] for line in lines if "button" in line] == pi.buttons


@pytest.mark.parametrize(
    ("fault", "settings", "remedy"),
    [
        ("spi off", None, "raspi-config nonint do_spi 0"),
        ("spi forbidden", None, "usermod -aG gpio,spi"),
        ("gpio forbidden", None, "usermod -aG gpio,spi"),
        ("busy", None, "systemctl stop clown"),
        ("none", 'CLOWN_KIT = "pico-lcd-2"', "lcd-hat-1.3, tft-bonnet-1.3"),
    ],
)
def test_a_fault_gets_one_line_with_the_remedy(boot_pi, fault, settings, remedy):
    pi = boot_pi(fault=fault, settings=settings)
    pi.wait(5000)
    code, _, err = pi.stop()
    (line,) = err.splitlines()
    assert (code, remedy in line) == (1, True), line


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ([], "give --kit lcd-hat-1.3 or --kit tft-bonnet-1.3"),
        (["--kit", "hat"], "give --kit lcd-hat-1.3"),
        (["--settings", "none.toml"], "cannot read none.toml"),
    ],
)
def test_it_asks_for_a_kit_or_settings_that_exist(flags, cause):
    code, _, err = Pi("lcd-hat-1.3", "none", *flags).stop()
    (line,) = err.splitlines()
    assert (code, cause in line) == (1, True)


def test_a_pc_is_told_that_it_has_no_pins(capsys, monkeypatch):
    monkeypatch.setenv("BLINKA_FORCEBOARD", "GENERIC_LINUX_PC")
    assert main(["run"]) == 1
    assert capsys.readouterr() == (
        "",
        "clown: this computer has no pins that Blinka knows; try `clown play` instead\n",
    )
