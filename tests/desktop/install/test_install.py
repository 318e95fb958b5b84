"""The installer, on folders that stand in for a drive and with a small stand-in for the game."""

import errno
import io
import itertools
import os
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
from drives import ALL_IS_WELL, boot_out, contents, cut_short, put, ship

from clown_handheld import ClownError
from clown_handheld import install as installer
from clown_handheld.drive.files import SPARE, drive_files
from clown_handheld.drive.manifest import MANIFEST, digest, read_manifest, with_manifest
from clown_handheld.install import room, steps
from clown_handheld.install.room import clusters_used
from clown_handheld.install.survey import PLACEHOLDER

TEXT = "lib/adafruit_display_text"
GAME = with_manifest(
    {
        "code.py": b"import clown\nimport hardware\nclown.run()\n",
        "engine/__init__.py": b"engine\n",
        "engine/dice.py": b"roll\nsteal\nwin\n",
        "engine/old/moves.py": b"dropped by the next version\n",
        "hardware/boards/pybadge.toml": b"pins\n",
        "lib/clown/__init__.py": b"handheld\n",
        f"{TEXT}/__init__.py": b"text 5\n",
        f"{TEXT}/label.py": b"label 5\n",
        "lib/adafruit_st7789.py": b"driver 2\n",
    }
)
NEXT_GAME = with_manifest(
    {path: data for path, data in GAME.items() if path != "engine/old/moves.py"}
    | {"engine/dice.py": b"roll again\n", "engine/old.py": b"new\n", f"{TEXT}/label.py": b"6\n"}
)
BOARD = {
    "boot_out.txt": b"Adafruit CircuitPython 9.2.0 on 2024-10-28; Pybadge\r\nBoard ID:pybadge\r\n",
    "settings.toml": b'WIFI_PASSWORD = "secret"\n',
    "boot.py": b"boot\n",
    "main.py": b"main\n",
    "lib/neopixel.mpy": b"lights\n",
}
MINE = b"my own work\n"


def without(files, prefix):
    return with_manifest(
        {path: data for path, data in files.items() if not path.startswith(prefix)}
    )


def install(drive, game=GAME, dry_run=False):
    with pytest.MonkeyPatch.context() as patch:
        ship(game, patch)
        installer.install(drive, dry_run=dry_run)


def uninstall(drive, dry_run=False):
    with pytest.MonkeyPatch.context() as patch:
        ship(GAME, patch)
        installer.uninstall(drive, dry_run=dry_run)


def written(capsys):
    return [line.split()[-1] for line in capsys.readouterr().err.splitlines() if " write " in line]


@pytest.fixture
def drive(tmp_path):
    put(tmp_path / "CIRCUITPY", BOARD)
    return tmp_path / "CIRCUITPY"


@pytest.fixture
def mounts(monkeypatch):
    table = []
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: table)
    return lambda path, fstype="vfat", opts="rw": table.append(
        SimpleNamespace(mountpoint=str(path), fstype=fstype, opts=opts)
    )


@pytest.fixture
def free_room(monkeypatch):
    monkeypatch.setattr(room, "cluster_size_of", lambda drive: 512)
    return lambda free: monkeypatch.setattr(
        shutil, "disk_usage", lambda drive: SimpleNamespace(free=free)
    )


# Copying


def test_the_real_game_goes_on_and_comes_off(drive):
    installer.install(drive, dry_run=False)
    assert contents(drive) == BOARD | drive_files("pybadge", compiled=True)
    installer.uninstall(drive, dry_run=False)
    assert contents(drive) == BOARD


def test_an_update_copies_what_changed_and_removes_what_is_stale(drive, capsys):
    install(drive)
    capsys.readouterr()
    install(drive, NEXT_GAME)
    assert contents(drive) == BOARD | NEXT_GAME
    assert written(capsys) == [
        "code.py",
        "lib/clown/files.new",
        "engine/dice.py",
        "engine/old.py",
        f"{TEXT}/label.py",
        MANIFEST,
        "code.py",
    ]


def test_a_drive_filled_from_the_zip_is_up_to_date(drive, capsys):
    put(drive, GAME)
    install(drive)
    assert capsys.readouterr() == (f"{ALL_IS_WELL}\nClown is up to date on {drive}.\n", "")


def test_a_dragged_checkout_is_adopted_and_tidied(drive):
    litter = ["engine/__pycache__/dice.cpython-313.pyc", "._code.py", "._engine", "lib/._clown"]
    dragged = {path: data for path, data in without(GAME, "lib/ada").items() if path != MANIFEST}
    put(drive, dragged | dict.fromkeys(litter, b"litter") | {"._main.py": MINE})
    install(drive)
    assert contents(drive) == BOARD | GAME | {"._main.py": MINE}


def test_the_sidecars_that_macos_adds_during_the_copy_are_removed(drive, monkeypatch):
    def replace_as_macos_does(source, target):
        os.replace(source, target)
        target.with_name(f"._{target.name}").touch()

    monkeypatch.setattr(Path, "replace", replace_as_macos_does)
    install(drive)
    assert contents(drive) == BOARD | GAME


@pytest.mark.parametrize("command", [install, uninstall])
def test_a_dry_run_tells_and_changes_nothing(drive, capsys, command):
    put(drive, NEXT_GAME | {"code.txt": MINE})
    command(drive, dry_run=True)
    assert contents(drive) == BOARD | NEXT_GAME | {"code.txt": MINE}
    assert "Would remove engine/old.py\n" in capsys.readouterr().out


def test_a_board_that_nobody_knows_is_installed_with_a_remark(drive, capsys):
    put(drive, {"boot_out.txt": b"Adafruit CircuitPython 10.0.0-beta.1 on\nBoard ID:home_made"})
    install(drive)
    assert "does not know the board 'home_made'" in capsys.readouterr().out
    assert contents(drive)["code.py"] == GAME["code.py"]


# The owner's files


@pytest.mark.parametrize(
    ("path", "kept_as"),
    [
        ("code.py", "code.py.before-clown"),
        ("CODE.PY", "CODE.PY.before-clown"),
        ("code.txt", "code.txt.before-clown"),
        ("Code.TXT", "Code.TXT.before-clown"),
        ("code.py/notes", "code.py.before-clown/notes"),
        ("code/notes", "code.before-clown/notes"),
        ("clown.py", "clown.py.before-clown"),
        ("clown.mpy", "clown.mpy.before-clown"),
        ("Clown/nose.bmp", "Clown.before-clown/nose.bmp"),
        ("engine", "engine.before-clown"),
        ("engine/__init__.py", "engine/__init__.py.before-clown"),
        ("engine/dice/sides.py", "engine/dice.before-clown/sides.py"),
        ("lib/clown", "lib/clown.before-clown"),
        ("lib/clown/files.txt", "lib/clown/files.txt.before-clown"),
        ("lib/clown/files.new", "lib/clown/files.new.before-clown"),
    ],
)
def test_what_is_in_the_way_is_kept_and_comes_back(drive, capsys, path, kept_as):
    put(drive, {path: MINE})
    install(drive)
    assert contents(drive) == BOARD | GAME | {kept_as: MINE}
    assert f"is kept as {kept_as.partition('.before')[0]}.before-clown" in capsys.readouterr().out
    uninstall(drive)
    assert contents(drive) == BOARD | {path: MINE}


@pytest.mark.parametrize(
    "path", ["engine/motor.py", "engine/dice.mpy", "engine/old/mine.txt", "clown", "lib/clown.py"]
)
def test_what_is_not_in_the_way_is_never_touched(drive, path):
    put(drive, {path: MINE})
    install(drive)
    assert contents(drive) == BOARD | GAME | {path: MINE}
    uninstall(drive)
    assert contents(drive) == BOARD | {path: MINE}


def test_a_folder_in_other_letters_is_the_same_folder(drive):
    (drive / "lib").rename(drive / "LIB")
    install(drive)
    assert {path.lower(): data for path, data in contents(drive).items()} == BOARD | GAME
    assert "lib" not in os.listdir(drive)


def test_no_backup_replaces_another_and_the_newest_comes_back(drive):
    for program in (b"first", b"second", b"third"):
        put(drive, {"code.py": program})
        install(drive)
    uninstall(drive)
    assert contents(drive) == BOARD | {
        "code.py": b"third",
        "code.py.before-clown": b"first",
        "code.py.before-clown-2": b"second",
    }


def test_an_edited_file_of_ours_is_kept_but_does_not_pass_for_the_owner_s_program(drive):
    edited = GAME["code.py"] + MINE
    for program in (MINE, edited):
        put(drive, {"code.py": program})
        install(drive)
    uninstall(drive)
    assert contents(drive) == BOARD | {"code.py": MINE, "code.py.before-clown-2": edited}


def test_an_edited_file_is_neither_stale_nor_uninstalled(drive, capsys):
    put(drive, GAME | {"engine/old/moves.py": MINE})
    install(drive, without(GAME, "engine/old"))
    put(drive, {"code.py": b"newer", "code.py.before-clown": b"older"})
    uninstall(drive)
    assert contents(drive) == BOARD | {
        "engine/old/moves.py": MINE,
        "code.py": b"newer",
        "code.py.before-clown": b"older",
    }
    assert "Your code.py.before-clown stays" in capsys.readouterr().out


@pytest.mark.parametrize("command", [install, uninstall])
def test_a_manifest_cannot_claim_what_lies_outside_our_places(drive, command):
    outside = drive.parent / "diary.txt"
    outside.write_bytes(MINE)
    mine = {"notes.txt": MINE, "lib/mine.py": MINE, "engines/a.py": MINE}
    paths = [*mine, outside, "../diary.txt", "engine/../notes.txt", "engine\\..\\notes.txt", "lib"]
    claims = "".join(f"{digest(MINE)} {path}\n" for path in paths).encode()
    put(drive, GAME | mine | {MANIFEST: GAME[MANIFEST] + claims + b"\xff\0 damage"})
    command(drive)
    assert contents(drive) == BOARD | mine | (GAME if command is install else {})
    assert outside.exists()


@pytest.mark.skipif(sys.platform == "win32", reason="links need special rights on Windows")
def test_a_link_is_never_followed(drive, tmp_path):
    put(tmp_path / "checkout", {"dice.py": GAME["engine/dice.py"]})
    (drive / "engine").symlink_to(tmp_path / "checkout")
    install(drive)
    uninstall(drive)
    assert contents(tmp_path / "checkout") == {"dice.py": GAME["engine/dice.py"]}
    assert (drive / "engine").is_symlink()


# Refusals


def assert_refused(drive, cause, command=install):
    before = contents(drive)
    with pytest.raises(ClownError, match=cause):
        command(drive)
    assert contents(drive) == before


@pytest.mark.parametrize("command", [install, uninstall])
def test_a_folder_that_is_no_board_is_refused(tmp_path, command):
    put(tmp_path, GAME)  # a checkout, say
    assert_refused(tmp_path, "not a CircuitPython board", command)
    assert_refused(tmp_path / "absent", "not a drive or folder", command)


@pytest.mark.parametrize("version", ["9.1.4", "8.10.0"])
def test_old_firmware_is_refused(drive, version):
    put(drive, {"boot_out.txt": f"Adafruit CircuitPython {version} on 2024-09-17".encode()})
    assert_refused(drive, f"has CircuitPython {version[:-2]} and Clown needs 9.2")


def test_an_rp2350_needs_the_firmware_that_can_save_on_it(drive):
    put(drive, boot_out("9.2.0", "any_board", "rp2350b"))
    assert_refused(drive, "has CircuitPython 9.2.0 and Clown needs 9.2.1 or newer on an RP2350")
    for version, chip in [("9.2.1", "rp2350a"), ("9.2.0", "rp2040")]:
        put(drive, boot_out(version, "any_board", chip))
        install(drive)


@pytest.mark.parametrize("options", ["ro,nosuid", "readonly,removable"])
def test_a_read_only_drive_is_refused(drive, mounts, options):
    mounts(drive, opts=options)
    put(drive, {"boot.py": b"# storage.remount('/')"})
    assert_refused(drive, "read-only: either this computer mounted .* damaged.*erase_filesystem")
    put(drive, {"boot.py": b"import storage\nstorage.remount('/')"})
    assert_refused(drive, "read-only, probably because its boot.py .* safe mode")


@pytest.mark.parametrize("command", [install, uninstall])
def test_a_read_only_folder_is_refused_before_anything_is_moved(drive, monkeypatch, command):
    put(drive, {"code.py": MINE} if command is install else GAME)
    monkeypatch.setattr(os, "access", lambda path, mode: path != drive / "lib")
    assert_refused(drive, "lib is read-only", command)


def test_a_drive_that_locks_during_the_copy_is_called_read_only(drive, monkeypatch):
    def locked(descriptor):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(os, "fsync", locked)
    with pytest.raises(ClownError, match="filesystem is damaged"):
        install(drive)


def test_room_is_counted_in_clusters(drive, free_room):
    free_room(clusters_used(GAME, 512) - 512)
    assert_refused(drive, "too little room")
    free_room(clusters_used(GAME, 512) + 512)  # the manifest is briefly there twice
    install(drive)


def test_an_update_needs_room_for_one_more_file_not_for_one_more_game(drive, free_room):
    def game(filling):
        return with_manifest(GAME | {f"engine/{n}.py": filling * 20_000 for n in range(5)})

    put(drive, game(b"a"))
    free_room(20_000)
    assert_refused(drive, "too little room", lambda drive: install(drive, game(b"b")))
    free_room(25_000)
    install(drive, game(b"b"))


# Finding the drive


@pytest.mark.parametrize("fstype", ["vfat", "msdos", "FAT"], ids=["Linux", "macOS", "Windows"])
def test_the_board_is_found_under_any_name(tmp_path, mounts, fstype):
    put(tmp_path, {"stick/photo.jpg": MINE})
    for name in ("renamed", "share"):
        put(tmp_path / name, BOARD)
    mounts(tmp_path / "stick", fstype)
    mounts(tmp_path / "share", "nfs")
    mounts(tmp_path / "renamed", fstype)
    install(None)
    assert contents(tmp_path / "renamed") == BOARD | GAME


def test_without_a_board_it_says_so(mounts):
    with pytest.raises(ClownError, match=r"no CIRCUITPY drive found.*no USB drive"):
        install(None)


def test_among_several_boards_it_asks(drive, mounts, monkeypatch):
    second = drive.with_name("CIRCUITPY1")
    put(second, BOARD)
    mounts(drive)
    mounts(second, "fuseblk")
    monkeypatch.setattr(sys, "stdin", io.StringIO("2\n"))
    install(None)
    assert (contents(drive), contents(second)) == (BOARD, BOARD | GAME)
    with pytest.raises(ClownError, match="no drive was chosen"):
        install(None)


# Interruptions


def interruptions(command, tmp_path, files):
    """A drive for each point at which the command can be cut, any unfinished file torn."""
    for changes_allowed in itertools.count():
        drive = tmp_path / str(changes_allowed)
        put(drive, BOARD | files)
        if not cut_short(command, drive, changes_allowed):
            assert changes_allowed > 20
            return
        for torn in drive.glob(".clown-part"):
            torn.write_bytes(torn.read_bytes()[:3] + b"\xff\xff")
        yield drive


@pytest.mark.parametrize("before", [{"code.py": MINE}, GAME], ids=["first install", "update"])
def test_a_rerun_mends_an_install_cut_at_any_point(tmp_path, before):
    backups = {} if before is GAME else {"code.py.before-clown": MINE}
    for drive in interruptions(lambda drive: install(drive, NEXT_GAME), tmp_path, before):
        found = contents(drive)
        if found.get("code.py") == GAME["code.py"]:  # then the board runs it: all must be there
            assert GAME.items() <= found.items() or NEXT_GAME.items() <= found.items()
        else:
            assert found.get("code.py") in (MINE, None, PLACEHOLDER)
        install(drive, NEXT_GAME)
        assert contents(drive) == BOARD | NEXT_GAME | backups


def test_a_rerun_finishes_a_change_to_compiled_files_cut_at_any_point(tmp_path):
    def compiled(path):
        return path if path == "code.py" else path.replace(".py", ".mpy")

    game = with_manifest({compiled(path): data for path, data in GAME.items()})
    unusable = {"adafruit_display_text.py": MINE}
    for drive in interruptions(lambda drive: install(drive, game), tmp_path, GAME | unusable):
        install(drive, game)
        assert contents(drive) == BOARD | game | {"adafruit_display_text.py.before-clown": MINE}


@pytest.mark.parametrize("command", [install, uninstall])
def test_uninstall_clears_up_after_a_cut_at_any_point(tmp_path, command):
    before = {"code.py": MINE} if command is install else GAME | {"code.py.before-clown": MINE}
    for drive in interruptions(command, tmp_path, before):
        uninstall(drive)
        assert contents(drive) == BOARD | {"code.py": MINE}


@pytest.mark.parametrize("length", [0, 3])
@pytest.mark.parametrize("path", read_manifest(GAME[MANIFEST]))
def test_a_half_written_file_is_mended_without_a_backup(drive, path, length):
    put(drive, GAME | {path: GAME[path][:length]})
    install(drive)
    assert contents(drive) == BOARD | GAME


def test_a_file_that_reads_back_wrongly_stops_the_install(drive, monkeypatch):
    def flush_to_worn_flash(descriptor):
        if contents(drive).get(".clown-part") == GAME["engine/dice.py"]:
            os.ftruncate(descriptor, 1)

    monkeypatch.setattr(os, "fsync", flush_to_worn_flash)
    with pytest.raises(ClownError, match=r"dice\.py: it did not read back"):
        install(drive)
    assert contents(drive)["code.py"] == PLACEHOLDER


def test_the_placeholder_says_what_to_do_and_keeps_saying_it(capsys, monkeypatch):
    naps = iter(range(3))
    monkeypatch.setattr("time.sleep", lambda seconds: next(naps))
    with pytest.raises(StopIteration):
        exec(PLACEHOLDER, {})
    assert capsys.readouterr().out == "Clown: files are missing. Run clown install again.\n"


def test_a_reader_that_has_gone_does_not_stop_the_copy(drive, monkeypatch):
    for stream in ("stdout", "stderr"):
        reading, writing = os.pipe()
        os.close(reading)
        monkeypatch.setattr(sys, stream, os.fdopen(writing, "w"))
    install(drive)
    sys.stdout.close(), sys.stderr.close()
    assert contents(drive) == BOARD | GAME


def test_on_windows_the_last_rename_is_flushed(drive, monkeypatch):
    flushed = []
    monkeypatch.setattr(steps, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(os, "fsync", lambda file: flushed.append((os.fstat(file), contents(drive))))
    install(drive)
    file, files_then = flushed[-1]
    assert os.path.samestat(file, (drive / "code.py").stat())
    assert files_then == BOARD | GAME


# The spare copy of the save, which the board writes


WITH_SPARE = with_manifest(GAME | {SPARE: bytes(1024)})


@pytest.mark.parametrize("before", [WITH_SPARE, {}], ids=["installed", "dragged"])
def test_a_spare_is_never_touched_until_it_is_uninstalled(drive, capsys, before):
    put(drive, before | (spare := {SPARE: b"save" * 256}))
    install(drive, game := with_manifest(NEXT_GAME | {SPARE: bytes(1024)}))
    assert SPARE not in written(capsys)
    assert contents(drive) == BOARD | game | spare
    uninstall(drive)
    assert contents(drive) == BOARD


@pytest.mark.parametrize("before", [{}, {SPARE: b"cut short"}])
def test_a_missing_spare_is_written_late_between_our_files(drive, capsys, before):
    put(drive, before)
    install(drive, WITH_SPARE)
    assert written(capsys)[-3:] == [SPARE, MANIFEST, "code.py"]
    assert contents(drive) == BOARD | WITH_SPARE
