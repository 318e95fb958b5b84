"""The zip of a drive, and the room that it takes."""

import math
import shutil
import subprocess
import zipfile

import pytest

from clown_handheld.drive.files import drive_files
from clown_handheld.install.bundle import write_bundle
from clown_handheld.install.room import clusters_used

# CircuitPython's f_mkfs gives a drive under 2 MB one FAT and clusters of one sector.
PICO_DRIVE_KB = 1024
CLUSTER_SIZE = 512


@pytest.fixture(scope="module")
def files():
    return drive_files()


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
