"""No command destroys a stranger's file, or leaves half of its own."""

import os
import sys
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from clown_handheld import SOURCES, ClownError, art
from clown_handheld.cli import main
from clown_handheld.manual import pictures
from clown_handheld.outfile import starting_with, write_file

POEM = starting_with(b"Roses", "a poem")


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def shoot(name):
    Path("script").write_text(f"shot {name}")
    return main(["play", "--script=script", "--state=."])


@pytest.mark.parametrize("old", [None, b"", b"Roses are red"])
def test_nothing_an_empty_file_and_its_own_kind_are_replaced(old):
    if old is not None:
        Path("out").write_bytes(old)
    write_file(Path("out"), b"Roses are blue", POEM)
    assert [file.read_bytes() for file in Path().iterdir()] == [b"Roses are blue"]


def test_a_failed_write_leaves_the_earlier_file_and_no_litter(monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    Path("out").write_bytes(b"Roses are red")
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(ClownError, match="cannot write out: No space left"):
        write_file(Path("out"), b"Roses are blue", POEM)
    assert [file.read_bytes() for file in Path().iterdir()] == [b"Roses are red"]


@pytest.mark.parametrize(("name", "cause"), [("", "is a folder"), ("no/out", "No such file")])
def test_a_place_that_cannot_take_a_file_is_refused(name, cause):
    with pytest.raises(ClownError, match=cause):
        write_file(Path(name), b"Roses", POEM)


@pytest.mark.skipif(sys.platform == "win32", reason="needs links and named pipes")
def test_a_link_and_a_pipe_stay_what_they_are():
    Path("link").symlink_to("out")
    write_file(Path("link"), b"Roses", POEM)
    assert Path("out").read_bytes() == b"Roses"
    os.mkfifo("pipe")
    with open(os.open("pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as pipe:
        write_file(Path("pipe"), b"Roses", POEM)
        assert pipe.read() == b"Roses"


@pytest.mark.parametrize(
    ("name", "command"),
    [
        ("out", lambda: main(["bundle", "out"])),
        ("out", lambda: shoot("out")),
        ("nvm.bin", lambda: shoot("out")),
        ("160x128.pics", lambda: main(["art", "."])),
    ],
    ids=["bundle", "shot", "state", "art"],
)
def test_each_command_refuses_a_stranger_s_file(name, command, capsys):
    Path(name).write_text("my diary")
    assert command() == 1
    assert f"will not replace {name}: it is not a" in capsys.readouterr().err
    assert Path(name).read_text() == "my diary"


def test_a_shot_replaces_a_shot_but_no_photograph():
    Image.new("RGB", (640, 480)).save("photo.png")
    assert [shoot("shot.png"), shoot("shot.png"), shoot("photo.png")] == [0, 0, 1]


def test_the_manual_s_pictures_replace_only_pictures():
    for picture in (SOURCES / "docs/pictures").iterdir():
        assert pictures._KINDS[picture.suffix].recognises(picture.read_bytes())
    Path("game.gif").write_text("my diary")
    with pytest.raises(ClownError, match="it is not a GIF"):
        pictures._save(Image.new("P", (1, 1)), Path("game.gif"))


def test_a_pack_replaces_a_pack():
    for pack in (SOURCES / "lib/clown/art").glob("*.pics"):
        assert art._PACK.recognises(pack.read_bytes())


@pytest.mark.parametrize("bundled", [False, True], ids=["any zip", "a bundle that was added to"])
def test_a_bundle_replaces_a_bundle_but_no_other_zip(bundled):
    if bundled:
        assert [main(["bundle", "out.zip"]), main(["bundle", "out.zip"])] == [0, 0]
    with zipfile.ZipFile("out.zip", "a") as other:
        other.writestr("settings.toml", "my own")
    assert main(["bundle", "out.zip"]) == 1
    assert zipfile.ZipFile("out.zip").read("settings.toml") == b"my own"
