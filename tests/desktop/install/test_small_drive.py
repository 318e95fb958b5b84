"""A Pico W's drive, which cannot hold its largest pack twice."""

import shutil
from types import SimpleNamespace

import pytest
from drives import boot_out, contents, put

from clown_handheld.boards import BOARDS, KITS
from clown_handheld.cli import main
from clown_handheld.drive.files import drive_files
from clown_handheld.drive.manifest import with_manifest
from clown_handheld.install import room, steps
from clown_handheld.install.room import clusters_used
from clown_handheld.install.survey import PLACEHOLDER

PICO_W = "raspberry_pi_pico_w"
BOARD = boot_out(board=PICO_W)
PACK = "lib/clown/art/240x240.pics"


@pytest.fixture
def drive(tmp_path, monkeypatch):
    """With an earlier Clown on it. No write may take more room than there is."""

    def free():
        files = {path: data for path, data in contents(tmp_path).items() if data is not None}
        return BOARDS[PICO_W]["drive_kb"] * 1024 - clusters_used(files, 512)

    def write(step, root, apply=steps.Write.apply):
        assert len(step.data) <= free(), step.path
        apply(step, root)

    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=free()))
    monkeypatch.setattr(room, "cluster_size_of", lambda _: 512)
    monkeypatch.setattr(steps.Write, "apply", write)
    earlier = drive_files(PICO_W, compiled=True)
    put(tmp_path, BOARD | with_manifest(earlier | {PACK: earlier[PACK][::-1]}))
    return tmp_path


@pytest.mark.parametrize("kit", KITS)
def test_with_any_kit_it_leaves_room(tmp_path, kit):
    (settings := tmp_path / "settings.toml").write_text(f"CLOWN_KIT = {kit}")
    files = drive_files(PICO_W, compiled=True, settings=settings)
    assert clusters_used(files, 512) <= 440 * 1024


@pytest.mark.parametrize("kit", ["pico-lcd-1.3", "pico-display-pack"])
def test_an_update_fits(drive, kit):
    put(drive, typed := {"settings.toml": f"CLOWN_KIT = {kit}".encode()})
    assert main(["install", str(drive)]) == 0
    wanted = drive_files(PICO_W, compiled=True, settings=drive / "settings.toml")
    assert contents(drive) == BOARD | typed | wanted


def test_an_update_that_is_cut_with_the_pack_gone_says_so_and_can_be_finished(drive, monkeypatch):
    def write(step, root, apply=steps.Write.apply):
        if step.path == PACK:
            (root / ".clown-part").write_bytes(step.data[:200_000])
            raise KeyboardInterrupt
        apply(step, root)

    with monkeypatch.context() as patch:
        patch.setattr(steps.Write, "apply", write)
        assert main(["install", str(drive)]) == 130
    assert (contents(drive)["code.py"], PACK in contents(drive)) == (PLACEHOLDER, False)
    assert main(["install", str(drive)]) == 0
    assert contents(drive) == BOARD | drive_files(PICO_W, compiled=True)


@pytest.mark.parametrize("command", [["install", "."], ["bundle", "a.zip", "--board", PICO_W]])
def test_source_that_cannot_fit_is_refused(drive, monkeypatch, capsys, command):
    before = contents(drive)
    monkeypatch.chdir(drive)
    assert main([*command, "--source"]) == 1
    assert "Pico W holds about 485 KB: as source it does not fit" in capsys.readouterr().err
    assert contents(drive) == before
