"""Which files a board gets."""

import hashlib
from importlib.util import find_spec
from pathlib import Path

import pytest

from clown_handheld import SOURCES, ClownError
from clown_handheld.boards import BOARDS
from clown_handheld.drive import files as drive
from clown_handheld.drive.files import drive_files
from clown_handheld.drive.libraries import LIBRARIES, TEXT, library_files
from clown_handheld.simulator.simulator import Simulator

PICO = "raspberry_pi_pico"
FOLDERS = "delete engine, hardware and lib/clown"


@pytest.fixture(scope="module")
def files():
    return drive_files()


def named(files, suffix):
    return {path.rpartition("/")[2].removesuffix(suffix) for path in files if path.endswith(suffix)}


def test_the_drive_has_our_sources_byte_for_byte(files):
    for path in ("code.py", "engine/dice.py", "hardware/__init__.py", "lib/clown/__init__.py"):
        assert files[path] == (SOURCES / path).read_bytes()
    assert {path.split("/")[0] for path in files} == {"code.py", "engine", "hardware", "lib"}


def test_a_library_comes_whole_since_circup_would_not_complete_it(files):
    folder = Path(find_spec("adafruit_display_text").origin).parent
    modules = {f"lib/{folder.name}/{module.name}" for module in folder.glob("*.py")}
    assert "lib/adafruit_display_text/bitmap_label.py" in modules
    assert modules <= files.keys()


def test_requirements_txt_names_the_drive_s_libraries_for_circup():
    lines = (SOURCES / "requirements.txt").read_text().splitlines()
    named = {line for line in lines if not line.startswith("#")}
    assert named == {library.package for library in LIBRARIES}


@pytest.mark.parametrize("name", ["clown", *(library.name for library in LIBRARIES)])
def test_the_drive_has_each_licence(files, name):
    assert b"Permission is hereby granted" in files[f"lib/clown/licences/{name}.txt"]


def test_the_manifest_lists_every_other_file(files):
    assert files["lib/clown/files.txt"].decode().splitlines() == [
        f"{hashlib.sha256(files[path]).hexdigest()[:16]} {path}"
        for path in sorted(files.keys() - {"lib/clown/files.txt"})
    ]


def test_no_file_is_empty_since_the_board_takes_that_for_a_broken_copy(files):
    assert [path for path, data in files.items() if not data] == []


def test_hidden_files_and_caches_stay_behind(tmp_path, monkeypatch):
    sources = tmp_path / ".venv"  # a hidden folder above the sources must not hide them
    for name in ("a.py", "._a.py", ".git/b", "__pycache__/a.pyc", "../code.py", "../LICENSE"):
        (sources / "engine" / name).parent.mkdir(parents=True, exist_ok=True)
        (sources / "engine" / name).write_text("text")
    monkeypatch.setattr(drive, "SOURCES", sources)
    assert [path for path in drive_files() if path.startswith("engine")] == ["engine/a.py"]


def test_a_missing_library_is_named():
    with pytest.raises(ClownError, match="clown-juggling is missing"):
        library_files(TEXT._replace(package="clown-juggling"))


@pytest.mark.parametrize(
    ("board", "settings", "pack"),
    [
        ("pybadge", "", "160x128"),
        ("pybadge", "CLOWN_DISPLAY_ROTATION = 180", "160x128"),
        ("pybadge", "CLOWN_DISPLAY_ROTATION = 90", "128x128 160x128"),
        ("pybadge", 'CLOWN_DISPLAY_SCK = "SCK"', "240x240 160x128"),
        ("pimoroni_picosystem", "", "240x240"),
        ("adafruit_feather_esp32s3_reverse_tft", "", "240x135 160x128"),
        ("adafruit_macropad_rp2040", "", "128x64"),
        ("seeeduino_wio_terminal", "", "320x240 240x240 160x128"),
        (PICO, "", "240x240"),
        (PICO, 'clown_display_height = "135"', "240x135 160x128"),
        (PICO, 'CLOWN_DISPLAY_HEIGHT = "tall"', "240x240"),
        (PICO, "CLOWN_DISPLAY_WIDTH = 200", "160x128"),
        (PICO, "CLOWN_DISPLAY_CONTROLLER = ili9341", "320x240 240x240"),
        (PICO, "CLOWN_KIT = sh1106-i2c", "128x64"),
    ],
)
def test_a_board_gets_its_own_packs(tmp_path, board, settings, pack):
    (tmp_path / "settings.toml").write_text(settings)
    files = drive_files(board, settings=tmp_path / "settings.toml")
    assert named(files, ".pics") == set(pack.split())
    assert named(files, ".omitted") == named(drive_files(), ".pics") - set(pack.split())


@pytest.mark.parametrize("board", ["vcc_gnd_yd_rp2040", "home_made"])
def test_a_kit_trims_the_drive_of_any_board(tmp_path, board):
    (settings := tmp_path / "settings.toml").write_text('CLOWN_KIT = "sh1106-i2c"')
    files = drive_files(board, settings=settings)
    assert (named(files, ".pics"), named(files, ".toml")) == ({"128x64"}, {"sh1106-i2c"})


def test_a_built_in_screen_of_unknown_size_gets_every_pack():
    assert named(drive_files("m5stack_core_basic"), ".pics") == named(drive_files(), ".pics")


def start_with(files):
    with Simulator("pybadge", draw=False) as board:
        board.drive.files = files
        board.wait(6000)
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


def test_a_square_screen_gets_the_pack_that_the_board_will_choose(monkeypatch):
    monkeypatch.setitem(BOARDS, "pybadge", BOARDS["pybadge"] | {"display": [480, 480]})
    assert named(drive_files("pybadge"), ".pics") == {"240x240", "160x128"}
    assert start_with(drive_files("pybadge")) == ("title", "")


def test_it_still_starts_after_circup_has_brought_a_library_with_other_files():
    files = drive_files("pybadge")
    del files["lib/adafruit_display_text/scrolling_label.py"]
    assert start_with(files) == ("title", "")
