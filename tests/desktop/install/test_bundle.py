"""What goes onto a drive, and the zip of it."""

import hashlib
import math
import shutil
import subprocess
import zipfile
from importlib.util import find_spec
from pathlib import Path

import pytest

from clown_handheld import SOURCES, ClownError
from clown_handheld.drive import files as drive
from clown_handheld.drive.files import drive_files
from clown_handheld.drive.libraries import LIBRARIES, TEXT, library_files
from clown_handheld.install.bundle import write_bundle
from clown_handheld.install.room import clusters_used

# CircuitPython's f_mkfs gives a drive under 2 MB one FAT and clusters of one sector.
PICO_DRIVE_KB = 1024
CLUSTER_SIZE = 512


@pytest.fixture(scope="module")
def files():
    return drive_files()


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


def test_the_zip_holds_the_drive_with_no_trace_of_when_it_was_made(files, tmp_path):
    write_bundle(tmp_path / "clown.zip", source=True)
    with zipfile.ZipFile(tmp_path / "clown.zip") as bundle:
        assert {name: bundle.read(name) for name in bundle.namelist()} == files
        assert bundle.namelist() == [*(path for path in files if path != "code.py"), "code.py"]
        assert {entry.date_time for entry in bundle.infolist()} == {(1980, 1, 1, 0, 0, 0)}


def test_room_is_counted_in_whole_clusters_folders_included():
    assert clusters_used({"a": b"x" * 513, "b": b""}, 512) == 2 * 512
    assert clusters_used({f"lib/{n}": b"x" for n in range(7)}, 512) == (7 + 1) * 512
    assert clusters_used({f"lib/{n}": b"x" for n in range(8)}, 512) == (8 + 2) * 512


@pytest.mark.skipif(
    not all(map(shutil.which, ["mkfs.fat", "mcopy", "mdu"])),
    reason="needs mkfs.fat and mtools: apt install dosfstools mtools",
)
def test_everything_as_source_takes_at_most_980_kb_of_a_pico_s_drive(files, tmp_path):
    def run(*command):
        return subprocess.run(command, cwd=tmp_path, check=True, capture_output=True).stdout

    write_bundle(tmp_path / "clown.zip", source=True)
    shutil.unpack_archive(tmp_path / "clown.zip", tmp_path / "files")
    run("mkfs.fat", "-C", "-F", "12", "-f", "1", "-s", "1", "drive.img", str(PICO_DRIVE_KB))
    run("mcopy", "-s", "-i", "drive.img", *(tmp_path / "files").iterdir(), "::")
    used = int(run("mdu", "-s", "-i", "drive.img", "::").split()[-1]) * CLUSTER_SIZE
    counted = clusters_used(files, CLUSTER_SIZE)
    assert used <= counted <= 980 * 1024
    assert math.isclose(used, counted, rel_tol=0.05)
