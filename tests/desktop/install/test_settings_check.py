"""What `clown install` says about the drive's settings."""

import pytest
from drives import ALL_IS_WELL, boot_out, contents, put

from clown_handheld.cli import main

SECRET = 'WIFI_PASSWORD = "hunter2"'


@pytest.fixture
def check(tmp_path, capsys):
    def check(text, name="settings.toml", board="pybadge", encoding="utf-8"):
        files = boot_out(board=board) | {name: text.encode(encoding)}
        put(tmp_path, files)
        assert main(["install", "--dry-run", str(tmp_path)]) == 0
        assert contents(tmp_path) == files
        said = capsys.readouterr().out
        assert "hunter2" not in said.lower()
        return "\n".join(line for line in said.splitlines() if not line.startswith("Would "))

    return check


def test_sound_settings_are_called_so(check):
    assert check(f"{SECRET}\nCLOWN_PLAYERS = 3") == ALL_IS_WELL


@pytest.mark.parametrize("board", ["pybadge", "teensy41", "home_made"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_the_board_s_notice_is_passed_on_with_its_line(check, board, encoding):
    said = check(f"{SECRET}\r\n\r\nclown_players = 9", board=board, encoding=encoding)
    assert "CLOWN_PLAYERS is wrong. Allowed: 1 to 6. Using 2. (line 3)" in said


def test_pins_are_checked_on_every_board_that_the_stubs_describe(check):
    for board in ("raspberry_pi_pico", "m5stack_core_basic"):
        assert "no pin GP99" in check('CLOWN_BUTTON_B = "GP99"', board=board)
    assert "cannot check its pins" in check('CLOWN_BUTTON_B = "GP99"', board="home_made")


@pytest.mark.parametrize("board", ["pybadge", "teensy41", "home_made"])
@pytest.mark.parametrize("start", ["CLOWN_PLAYERS = 3", 'CLOWN_BUTTON_A = "D2" ', "CLOWN_GAME "])
def test_a_line_that_ran_into_a_password_is_not_repeated(check, board, start):
    assert "(line 1)" in check(start + SECRET, board=board)


def test_a_key_stuck_to_the_end_of_another_line_is_named_by_that_line(check):
    assert "(line 2)" in check(f"CLOWN_VOLUME = 3\n{SECRET}CLOWN_PLAYERS = 3")


def test_rich_text_is_explained(check):
    said = check("{\\rtf1\\ansi\n\\f0\\fs24 CLOWN_PLAYERS = 3\\\nCLOWN_VOLUME = 5}")
    assert "Make Plain Text" in said


@pytest.mark.parametrize("name", ["settings.toml.txt", "Settings.TXT", "settings.toml.rtf"])
def test_a_file_that_an_editor_misnamed_is_pointed_out(check, name):
    assert f"not from {name}" in check(f"{SECRET}\nCLOWN_PLAYERS = 3", name)
    assert check(SECRET, name) == ALL_IS_WELL
