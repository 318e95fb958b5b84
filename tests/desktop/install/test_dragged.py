"""Drives onto which another version of Clown was dragged, with no manifest of its own."""

import shutil
from types import SimpleNamespace

import pytest
from drives import boot_out, contents, cut_short, put, ship

from clown_handheld import ClownError
from clown_handheld import install as installer
from clown_handheld.drive.manifest import with_manifest
from clown_handheld.install import room

MODULES = ["engine/__init__", "engine/dice", "hardware/__init__", "hardware/setup/wiring"]
MODULES += ["lib/clown/__init__", "lib/clown/app"]
DATA = {"lib/clown/art/240x240.pics": b"new" * 9000, "lib/clown/words/en.txt": b"words"}
PROGRAM = {"code.py": b'"""Clown: new."""'}
SOURCE = with_manifest({f"{name}.py": b"new source" for name in MODULES} | DATA | PROGRAM)
COMPILED = with_manifest({f"{name}.mpy": b"compiled" for name in MODULES} | DATA | PROGRAM)
OLD = {f"{name}.py": f"old {name}".encode() for name in MODULES if "setup" not in name} | {
    "code.py": b'"""Clown: old."""',
    "engine/dice.py": b"old, and edited by the owner",
    "hardware/wiring.py": b"moved since",
    "lib/clown/toy/loop.py": b"dropped since",
    "lib/clown/en.txt": b"words that have moved",
    "lib/clown/art/240x240.pics": b"old" * 9000,
    "lib/clown/art/200x200.pics": b"a size that was dropped",
}
LITTER = {"lib/clown/toy/__pycache__/loop.cpython-311.pyc": b"cache", "hardware/._wiring.py": b"."}
IN_OUR_FOLDERS = {
    "hardware/boards/my_board.toml": b"the owner's profile",
    "lib/clown/notes.txt": b"the owner's notes",
}
BOARD = boot_out() | {"lib/neopixel.mpy": b"lights"} | IN_OUR_FOLDERS


@pytest.fixture(autouse=True)
def small_game(monkeypatch):
    ship(COMPILED, monkeypatch)
    monkeypatch.setattr(installer, "drive_files", lambda: SOURCE)


def install(drive):
    installer.install(drive, dry_run=False)


def uninstall(drive):
    installer.uninstall(drive, dry_run=False)


@pytest.mark.parametrize("below", [{}, SOURCE, COMPILED], ids=["nothing", "source", "compiled"])
@pytest.mark.parametrize(("command", "result"), [(install, COMPILED), (uninstall, {})])
def test_its_files_go_to_the_pc(tmp_path, pc_backups, capsys, below, command, result):
    put(tmp_path, BOARD | below | OLD | LITTER)
    command(tmp_path)
    assert contents(tmp_path) == BOARD | result
    (backup,) = pc_backups.iterdir()
    assert contents(backup) == IN_OUR_FOLDERS | below | OLD
    assert f"are kept in {backup}." in capsys.readouterr().out


def test_the_owner_s_own_program_stays_on_the_drive(tmp_path):
    put(tmp_path, BOARD | OLD | {"code.py": b"mine"})
    install(tmp_path)
    assert contents(tmp_path) == BOARD | COMPILED | {"code.py.before-clown": b"mine"}


def test_this_version_needs_no_backup_and_keeps_the_owner_s_module(tmp_path, pc_backups):
    dragged = {path: data for path, data in SOURCE.items() if not path.endswith("files.txt")}
    put(tmp_path, BOARD | dragged | {"engine/motor.py": b"mine"})
    install(tmp_path)
    assert contents(tmp_path) == BOARD | COMPILED | {"engine/motor.py": b"mine"}
    assert not pc_backups.exists()


def test_a_drive_with_no_free_byte_is_updated(tmp_path, monkeypatch):
    put(tmp_path, BOARD | OLD | {"lib/clown/art/200x200.pics": bytes(20_000)})
    monkeypatch.setattr(room, "cluster_size_of", lambda drive: 512)
    monkeypatch.setattr(shutil, "disk_usage", lambda drive: SimpleNamespace(free=0))
    install(tmp_path)
    assert contents(tmp_path) == BOARD | COMPILED


def test_a_dry_run_makes_no_backup(tmp_path, pc_backups):
    put(tmp_path, BOARD | OLD)
    installer.install(tmp_path, dry_run=True)
    assert (contents(tmp_path), pc_backups.exists()) == (BOARD | OLD, False)


def test_with_no_place_for_the_backup_nothing_is_removed(tmp_path, pc_backups):
    put(tmp_path, BOARD | OLD)
    pc_backups.write_text("a file where the folder should be")
    with pytest.raises(ClownError, match="cannot keep a backup"):
        install(tmp_path)
    assert contents(tmp_path) == BOARD | OLD


def test_a_rerun_finishes_an_update_cut_at_any_point(tmp_path, pc_backups):
    for changes_allowed in range(200):
        put(drive := tmp_path / str(changes_allowed), BOARD | OLD)
        if not cut_short(install, drive, changes_allowed):
            break
        install(drive)
        assert contents(drive) == BOARD | COMPILED, changes_allowed
        assert IN_OUR_FOLDERS | OLD in map(contents, pc_backups.iterdir())
        shutil.rmtree(pc_backups)
    assert 50 < changes_allowed < 199
