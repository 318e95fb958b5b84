"""Which files a board gets."""

import pytest

from clown_handheld.drive.files import drive_files
from clown_handheld.simulator.simulator import Simulator

FOLDERS = "delete engine, hardware and lib/clown"


def names(files, suffix):
    return {path.rpartition("/")[2].removesuffix(suffix) for path in files if path.endswith(suffix)}


@pytest.mark.parametrize("board", ["vcc_gnd_yd_rp2040", "home_made"])
def test_a_kit_trims_the_drive_of_any_board(tmp_path, board):
    (settings := tmp_path / "settings.toml").write_text('CLOWN_KIT = "sh1106-i2c"')
    files = drive_files(board, settings=settings)
    assert (names(files, ".pics"), names(files, ".toml")) == ({"128x64"}, {"sh1106-i2c"})


def test_a_built_in_screen_of_unknown_size_gets_every_pack():
    assert names(drive_files("m5stack_core_basic"), ".pics") == names(drive_files(), ".pics")


def start_with(files):
    with Simulator("pybadge", draw=False) as board:
        board.drive.files = files
        board.wait(3000)
        return board.status()["screen"], board.serial


def test_compiled_code_dragged_over_source_says_which_folders_to_delete():
    screen, said = start_with(drive_files() | drive_files("pybadge", compiled=True))
    assert screen == "console" and "an older copy is in the way" in said and FOLDERS in said


def test_so_it_does_where_the_old_source_cannot_even_open_the_board():
    old = drive_files() | {"hardware/device.py": b"from .moved import Wiring"}
    screen, said = start_with(old | drive_files("pybadge", compiled=True))
    assert screen == "console" and FOLDERS in said


def test_source_dragged_over_compiled_code_starts():
    assert start_with(drive_files("pybadge", compiled=True) | drive_files()) == ("title", "")
