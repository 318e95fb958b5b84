"""The `clown` command, and `clown play` with scripts."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image

from clown_handheld.cli import main

ROLL = "wait 500\n" + "press A\nwait 2500\n" * 3
CONTRACT = {"screen", "game", "figures", "over", "winners", "notices", "backlight", "amplifier"}
CONTRACT |= {"bus_bytes", "changed_pixels", "refreshes", "wakeups", "erases"}


@pytest.fixture
def play(tmp_path, capsys, monkeypatch):
    """Runs a script. Returns the statuses, or the line on stderr."""
    monkeypatch.chdir(tmp_path)

    def run(script, *flags):
        (tmp_path / "script").write_bytes(script if isinstance(script, bytes) else script.encode())
        code = main(["play", "--script", "script", *flags])
        out, err = capsys.readouterr()
        if code:
            (line,) = err.splitlines()
            return line
        return [json.loads(line) for line in out.splitlines()]

    return run


def test_a_script_plays_shoots_and_reports(play):
    before, after = play(f"status\n{ROLL}shot new/a b.png\nstatus")
    assert set(before) >= CONTRACT
    assert [before[key] for key in ("game", "figures", "over", "winners")] == [None, [], False, []]
    assert (after["game"], sum(map(len, after["figures"]))) == ("dice", 1)
    assert after["bus_bytes"] > 2 * after["changed_pixels"] > after["refreshes"] > 0
    assert Image.open("new/a b.png").size == (160, 128)


def test_a_tap_on_the_stage_rolls_the_die(play):
    before, after = play(
        "wait 500\n" + "press A\nwait 2500\n" * 2 + "status\ntap 60 60\nwait 2500\nstatus"
    )
    assert not any(before["figures"]) and any(after["figures"])


def test_the_state_folder_keeps_the_game_between_runs(play):
    (saved,) = play(ROLL + "press START\nwait 500\nstatus", "--state", "kept")
    for script in ("", "wait 500\npower-cut\n"):
        (resumed,) = play(script + "wait 500\npress A\nwait 500\nstatus", "--state", "kept")
        assert (resumed["screen"], resumed["figures"]) == ("dice", saved["figures"])
    assert play("wait 500\nstatus")[0]["figures"] == []


def test_flags_choose_board_settings_and_seed(play, tmp_path):
    (tmp_path / "s.toml").write_text("CLOWN_PLAYERS = 4")
    flags = ("--board", "raspberry_pi_pico", "--settings", "s.toml", "--seed")
    runs = [play(f"wait 2000\n{ROLL}shot s.png\nstatus", *flags, seed) for seed in ("5", "5", "-6")]
    assert runs[0] == runs[1] != runs[2]
    assert len(runs[0][0]["figures"]) == 4
    assert Image.open("s.png").size == (240, 240)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_script_reads_the_same_however_it_was_saved(play, encoding):
    messy = "# a roll\r\n\r\n" + ROLL.swapcase().replace("\n", "  # step\r\n\r\n").replace(
        " ", "\t"
    )
    assert play((messy + "Status").encode(encoding)) == play(ROLL + "status")


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ("jump", "'jump' is no step"),
        ("press", "is no step"),
        ("status now", "is no step"),
        ("press X", "no button X; it has A B UP"),
        ("tap 5", "is no step"),
        ("tap 160 5", "not a whole number of pixels from 0 to 159"),
        ("wait -1", "not a whole number of milliseconds"),
        ("wait 1.5", "not a whole number"),
        ("wait " + "9" * 5000, "not a whole number"),
        ("shot script/x.png", "cannot write"),
    ],
    ids=lambda text: text[:20],
)
def test_a_wrong_step_gets_one_line_with_its_number(play, step, cause):
    line = play(f"wait 1\n\n{step}\n")
    assert line.startswith("clown: line 3: ")
    assert cause in line


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--board", "toaster"), "unknown board 'toaster'; try one of"),
        (("--settings", "nowhere"), "cannot read nowhere"),
        (("--state", "script"), "cannot write"),
    ],
)
def test_a_wrong_flag_gets_one_line(play, flags, cause):
    assert cause in play("status", *flags)


def test_wrong_usage_gets_one_line(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["play", "--seed", "many"])
    assert len(capsys.readouterr().err.splitlines()) == 1


_WORDS = st.sampled_from(
    ["press", "up", "down", "wait", "battery", "power-cut", "status", "A", "7", "#"]
)


@settings(
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(st.lists(st.lists(_WORDS | st.text(max_size=3), max_size=3).map(" ".join), max_size=3))
def test_any_script_runs_or_gets_one_line(play, lines):
    outcome = play("\n".join(lines).encode(errors="replace"))
    assert isinstance(outcome, list) or outcome.startswith("clown: line ")


def test_match_prints_a_share_for_each_seat(capsys):
    assert main(["match", "Dice", "clever", "eager", "eager", "--games", "50"]) == 0
    wins = json.loads(capsys.readouterr().out)["wins"]
    assert (len(wins), sum(wins)) == (3, pytest.approx(1))


def test_without_a_screen_it_says_so(monkeypatch, capsys, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "none such")
    assert main(["play", "--state", str(tmp_path)]) == 1
    assert "no screen" in capsys.readouterr().err


def test_the_help_sets_contributors_commands_apart(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--help"])
    for_users, for_contributors = capsys.readouterr().out.split("commands for contributors:")
    assert {"play", "install", "web"} <= set(for_users.split()) - set(for_contributors.split())
    assert {"bench", "art"} <= set(for_contributors.split()) - set(for_users.split())
