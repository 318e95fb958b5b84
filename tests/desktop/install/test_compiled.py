"""Compiled drives, drives for one board, and changing from one drive to another."""

import sys
import zipfile

import mpy_cross
import pytest
from drives import boot_out, contents, put

from clown_handheld import SOURCES
from clown_handheld.cli import main
from clown_handheld.drive.compiler import compile_module
from clown_handheld.drive.files import drive_files

PICO = "raspberry_pi_pico"
BOARD = boot_out() | {"lib/neopixel.mpy": b"lights"}


def named(files, suffix):
    return {path.rpartition("/")[2].removesuffix(suffix) for path in files if path.endswith(suffix)}


def install(drive, *flags):
    assert main(["install", str(drive), *flags]) == 0
    return contents(drive)


@pytest.mark.parametrize("program", [None, "/no/such/program", sys.executable])
def test_a_pc_whose_compiler_does_not_run_gets_source(program, tmp_path, monkeypatch, capsys):
    if program:
        monkeypatch.setattr(mpy_cross, "mpy_cross", program)
        monkeypatch.setattr(mpy_cross, "fix_perms", lambda: None)
    else:
        monkeypatch.setitem(sys.modules, "mpy_cross", None)
    monkeypatch.setattr("clown_handheld.drive.compiler.compile_module", compile_module.__wrapped__)
    put(tmp_path, BOARD)
    assert install(tmp_path) == BOARD | drive_files("pybadge")
    assert "comes as source, which starts more slowly: mpy-cross" in capsys.readouterr().out
    assert main(["bundle", str(tmp_path / "clown.zip")]) == 0
    assert "comes as source" in capsys.readouterr().err


def test_firmware_of_an_unknown_format_gets_source(tmp_path, capsys):
    put(tmp_path, BOARD)
    install(tmp_path)
    put(tmp_path, boot_out("11.0.0"))
    assert install(tmp_path) == BOARD | boot_out("11.0.0") | drive_files("pybadge")
    assert "compiled format of CircuitPython 11" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("flags", "board", "compiled"),
    [
        ([], None, True),
        (["--source"], None, False),
        (["--board=pybadge"], "pybadge", True),
        (["--board=home_made"], None, True),
    ],
)
def test_bundles_follow_their_flags(tmp_path, capsys, flags, board, compiled):
    assert main(["bundle", str(tmp_path / "clown.zip"), *flags]) == 0
    with zipfile.ZipFile(tmp_path / "clown.zip") as bundle:
        files = {name: bundle.read(name) for name in bundle.namelist()}
    assert files == drive_files(board, compiled=compiled)
    assert ("does not know the board" in capsys.readouterr().err) == ("--board=home_made" in flags)


def test_changing_form_and_screen_leaves_no_stale_file(tmp_path):
    board = BOARD | boot_out(board=PICO)
    put(tmp_path, board)
    for compiled, height in [(True, 240), (False, 135), (True, 135), (True, 240)]:
        board["Settings.toml"] = b"CLOWN_DISPLAY_HEIGHT = %d" % height
        put(tmp_path, board)
        wanted = drive_files(PICO, compiled=compiled, settings=tmp_path / "Settings.toml")
        assert install(tmp_path, *([] if compiled else ["--source"])) == board | wanted
    assert main(["uninstall", str(tmp_path)]) == 0
    assert contents(tmp_path) == board


@pytest.mark.parametrize("over_an_install", [False, True])
def test_dragged_folders_make_way_for_compiled_ones(tmp_path, over_an_install):
    put(tmp_path, BOARD | (drive_files(compiled=True) if over_an_install else {}))
    put(tmp_path, {path: data for path, data in drive_files().items() if (SOURCES / path).exists()})
    assert install(tmp_path) == BOARD | drive_files("pybadge", compiled=True)


@pytest.mark.parametrize("path", ["hardware/device.py", "hardware/__init__.py"])
def test_a_source_file_that_would_hide_a_compiled_one_or_run_before_it_is_set_aside(tmp_path, path):
    put(tmp_path, BOARD | {path: b"mine"})
    assert install(tmp_path)[path + ".before-clown"] == b"mine"
    assert main(["uninstall", str(tmp_path)]) == 0
    assert contents(tmp_path) == BOARD | {path: b"mine"}


def test_a_bundle_for_a_board_and_its_settings_has_their_kit_but_not_the_file(tmp_path, capsys):
    settings, out = tmp_path / "settings.toml", tmp_path / "clown.zip"
    command = ["bundle", str(out), "--board=raspberry_pi_pico_w", f"--settings={settings}"]
    assert main(command) and "is not a file" in capsys.readouterr().err
    settings.write_text('CLOWN_KIT = "sh1106-i2c"')
    assert main(command) == 0
    with zipfile.ZipFile(out) as bundle:
        names = bundle.namelist()
    assert named(names, ".toml") == {"raspberry_pi_pico_w", "sh1106-i2c"}
    assert named(names, ".pics") == {"128x64"}
