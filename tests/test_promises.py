"""What release 1.0 offered and stored keeps working.

It uses only the public interface, so no change to the code is a reason to change it.
"""

import inspect
import json
import zipfile
from pathlib import Path

import pytest

from clown_handheld import engine
from clown_handheld.cli import main

DATA = Path(__file__).parent / "data"
SAVES = json.loads((DATA / "released" / "saves.json").read_text())
BOOT = "wait 3000"
LOOK = "wait 1500; status"
HOLD_A = "wait 200; down A; wait 3300; up A"
STATUS_FIELDS = {
    "screen": str,
    "game": str,
    "figures": list,
    "over": bool,
    "winners": list,
    "seat": int,
    "awaits": list,
    "notices": list,
    "backlight": float,
    "amplifier": bool,
    "bus_bytes": int,
    "changed_pixels": int,
    "refreshes": int,
    "wakeups": int,
    "erases": int,
}
SETTINGS = {
    "GAME": "dice cards speed",
    "PLAYERS": "1 6",
    **{f"SEAT_{seat}": "person eager clever" for seat in range(1, 7)},
    "VOLUME": "0 10",
    "MUTE": "off on 0 1 true false yes no",
    "BRIGHTNESS": "1 10",
    "STEAL": "ask always never",
    "PACE": "quick learn",
    "SIZES": "2 5",
    "DECK": "normal double",
    "ROUNDS": "1 9",
    "BEAT": "1 10",
    "LANGUAGE": "de en",
    "SELF_TEST": "off",
}
PICO_WIRING = """
BUTTON_A=GP15,GP14 BUTTON_B=GP17 BUTTON_UP=GP2 BUTTON_DOWN=GP18 BUTTON_LEFT=GP16 BUTTON_RIGHT=GP20
BUTTON_START=GP19 BUTTON_SELECT=none LABELS=A:1,START:X SHIFT_REGISTER=GP3,GP4,GP5 SHIFT_BUTTONS=-
STICK=none SPEAKER=GP22 SPEAKER_ENABLE=GP6 NEOPIXEL=GP7 NEOPIXEL_COUNT=3 NEOPIXEL_POWER=GP0
RGB_LED=GP1,GP21,GP26 BATTERY=VOLTAGE_MONITOR BATTERY_DIVIDER=3 BATTERY_LOW=3100 DISPLAY_SCK=GP10
DISPLAY_MOSI=GP11 DISPLAY_DC=GP8 DISPLAY_CS=GP9 DISPLAY_RESET=GP12 DISPLAY_BACKLIGHT=GP13
DISPLAY_WIDTH=240 DISPLAY_HEIGHT=135 DISPLAY_ROTATION=90 DISPLAY_ROWSTART=40 DISPLAY_COLSTART=53
"""
BOARDS = """
pybadge pygamer pimoroni_picosystem clue_nrf52840_express adafruit_feather_esp32s3_reverse_tft
raspberry_pi_pico raspberry_pi_pico2
"""


@pytest.fixture
def play(tmp_path, capsys):
    """Runs steps, separated by semicolons, and returns each status."""

    def run(steps, settings="", *flags):
        (tmp_path / "script").write_text(steps.replace(";", "\n"))
        (tmp_path / "settings").write_text(settings)
        files = [f"--{name}={tmp_path / name}" for name in ("script", "settings")]
        assert main(["play", *files, *flags]) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


def presses(*buttons):
    return "; ".join(f"press {button}; wait 700" for button in buttons)


@pytest.mark.parametrize(
    "usage",
    [
        "play --board --seed --settings --state --script",
        "install --dry-run",
        "uninstall --dry-run",
        "match --games --seed",
        "bench --quick",
        *("bundle", "replay", "art", "pictures"),
    ],
)
def test_each_command_keeps_its_flags(capsys, usage):
    command, *flags = usage.split()
    with pytest.raises(SystemExit, match="0"):
        main([command, "--help"])
    assert set(flags) <= set(capsys.readouterr().out.split())


def test_records_matches_bundles_and_installs_work_as_they_did(tmp_path, capsys):
    assert main(["replay", str(DATA / "games.jsonl")]) == 0
    results = [json.loads(line) for line in (DATA / "results.jsonl").read_text().splitlines()]
    assert [json.loads(line) for line in capsys.readouterr().out.splitlines()] == results
    assert main(["match", "dice", "clever", "eager", "--games=200", "--seed=3"]) == 0
    assert json.loads(capsys.readouterr().out) == {"wins": [0.5775, 0.4225]}
    assert main(["bundle", str(tmp_path / "clown.zip")]) == 0
    assert "code.py" in zipfile.ZipFile(tmp_path / "clown.zip").namelist()
    (tmp_path / "boot_out.txt").write_text("Adafruit CircuitPython 9.2.9 on\nBoard ID:pybadge\n")
    for command, is_there in (("install", True), ("uninstall", False)):
        assert main([command, str(tmp_path)]) == 0
        assert (tmp_path / "code.py").exists() == is_there


@pytest.mark.parametrize("board", BOARDS.split())
def test_every_step_and_status_field_works_on_every_board(play, tmp_path, board):
    steps = f"{BOOT}; press A; wait 1500; down A; wait 80; up A; battery 3800; {LOOK}"
    steps += f"; shot {tmp_path / 'shot.png'}; power-cut; {BOOT}; status"
    playing, restarted = play(steps, "", f"--board={board}", "--seed=2")
    assert {name: type(playing[name]) for name in STATUS_FIELDS} == STATUS_FIELDS
    assert (playing["screen"], playing["awaits"], playing["backlight"]) == ("dice", ["A"], 0.8)
    assert restarted["screen"] == "title"
    assert {"A", "B", "confirm", "pause"} <= set(restarted["awaits"])
    assert (tmp_path / "shot.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("screen", "settings", "steps"),
    [
        ("title", "", ""),
        ("players", "", presses("A")),
        ("robots", "", presses("A", "UP", "DOWN", "A")),
        ("dice", "", presses("A", "A")),
        ("cards", "CLOWN_GAME=cards", presses("A", "A")),
        ("speed", "CLOWN_GAME=speed", presses("A", "A")),
        ("pause", "", presses("A", "A", "START")),
        ("dressing", "", presses("LEFT", "LEFT", "A")),
        ("parents", "", f"{presses('LEFT')}; {HOLD_A}"),
        ("self_test", "CLOWN_SELF_TEST=1", ""),
        ("notices", "CLOWN_PLAYERS=9", ""),
        ("battery", "", "battery 3000; wait 16000"),
        ("console", "CLOWN_BUTTON_A=none", ""),
    ],
)
def test_the_same_presses_lead_to_the_same_screen(play, screen, settings, steps):
    (status,) = play(f"{BOOT}; {steps}; {LOOK}", settings)
    assert status["screen"] == screen


def test_every_setting_and_every_wiring_key_is_still_accepted(play):
    for index in range(8):
        values = {key: allowed.split() for key, allowed in SETTINGS.items()}
        lines = [f'CLOWN_{key} = "{value[index % len(value)]}"' for key, value in values.items()]
        (status,) = play(f"{BOOT}; status", "\n".join(lines))
        assert (status["screen"], status["notices"]) == ("title", [])
    wiring = "\n".join("CLOWN_" + line for line in PICO_WIRING.split())
    (status,) = play(f"{BOOT}; status", wiring, "--board=raspberry_pi_pico")
    assert (status["screen"], status["notices"]) == ("title", [])


@pytest.mark.parametrize(
    ("game", "screens"),
    [("dice", {"parade", "winners"}), ("cards", {"totals", "parade"}), ("speed", {"parade"})],
)
def test_a_save_from_the_middle_of_a_game_plays_to_the_same_end(play, tmp_path, game, screens):
    save = SAVES[game]
    (tmp_path / "nvm.bin").write_bytes((DATA / "released" / f"{game}.bin").read_bytes())
    yes = "press A; press B; wait 100" if game == "speed" else "press A; wait 400"
    steps = f"{BOOT}; status; press A; wait 1000" + f"; {yes}; status" * 400
    offered, *later = play(steps, save["settings"], f"--state={tmp_path}")
    assert (offered["game"], offered["figures"]) == (game, save["saved"])
    assert offered["seat"] == save["seat"]
    end = next(status for status in later if status["over"])
    assert (end["figures"], end["winners"]) == (save["end"], save["winners"])
    assert screens <= {status["screen"] for status in later}


def test_the_engine_keeps_its_names_arguments_and_rolls():
    def defaults(callable_):
        return {name: p.default for name, p in inspect.signature(callable_).parameters.items()}

    seats = {"players": 2, "first": 0}
    cards = {"sizes": 3, "doubled": False, "rounds": 1, "speed": False}
    assert list(defaults(engine.DiceGame).items())[:2] == list(seats.items())
    assert (seats | cards).items() <= defaults(engine.CardGame).items()
    die = engine.Die(seed=1)
    game = engine.DiceGame(players=3, first=die.below(3))
    assert isinstance(game, engine.Game)
    assert (game.players, game.round, game.moves()) == (3, 0, [1, 2, 3, 4, 5, 6])
    outcomes = set()
    while not game.over:
        choosing = game.phase == "choice" and engine.eager(game)
        outcomes.add(game.apply(engine.clever(game) if choosing else game.chance(die)))
    assert outcomes == {"gained", "offered", "declined"}
    assert (engine.unpack(engine.pack(game)).scores(), game.winners()) == ([24, 28, 32], [2])
    with pytest.raises(engine.IllegalMove):
        game.apply(1)
    twin = engine.Die()
    twin.state = die.state
    assert [twin.roll() for _ in range(9)] == [die.roll() for _ in range(9)]
