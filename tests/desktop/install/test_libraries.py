"""The owner's copies of Adafruit's libraries: a sound one stays, any other makes way."""

import pytest
from drives import boot_out, contents, put

from clown_handheld import install as installer
from clown_handheld.drive.compiler import compile_modules
from clown_handheld.drive.files import drive_files
from clown_handheld.drive.manifest import with_manifest

TEXT = "lib/adafruit_display_text"
LABEL = f"{TEXT}/label.py"
BOARD = boot_out(board="raspberry_pi_pico") | {"lib/neopixel.mpy": b"lights"}
REAL = {path: data for path, data in drive_files().items() if path.startswith("lib/adafruit")}
REAL_TEXT = {path: data for path, data in REAL.items() if path.startswith(TEXT)}


@pytest.fixture(autouse=True)
def small_game(monkeypatch):
    monkeypatch.setattr(installer, "drive_files_or_source", lambda *_, **__: (game(), []))


def game(without=()):
    files = compile_modules(REAL) | {"code.py": b"play", "lib/clown/app.mpy": b"game"}
    return with_manifest({p: data for p, data in files.items() if not p.startswith(without)})


def text(version="3.0.0", label="class Label: pass"):
    return {
        f"{TEXT}/__init__.py": b"def wrap_text_to_lines(): pass",
        f"{TEXT}/label.py": f'__version__ = "{version}"\n{label}'.encode(),
    }


def headers(header):
    return {f"{TEXT}/{name}.mpy": header + b" only a header" for name in ("__init__", "label")}


def at_the_top(files):
    return {path.removeprefix("lib/"): data for path, data in files.items()}


def changed(files, change):
    return {path: change(data) for path, data in files.items()}


def install(drive):
    installer.install(drive, dry_run=False)
    return contents(drive)


def uninstall(drive):
    installer.uninstall(drive, dry_run=False)
    return contents(drive)


SOUND = {
    "the very files that we ship": (TEXT, compile_modules(REAL_TEXT)),
    "source": (TEXT, REAL_TEXT | {f"{TEXT}/bitmap_label.py": b"mine"}),
    "a right header": (TEXT, headers(b"C\6\0\x1f")),
    "the oldest text": (TEXT, text("2.20.0")),
    "from the repository": (TEXT, text("0.0.0+auto.0")),
    "at the top": (TEXT, at_the_top(text())),
    "hiding a bad one": (TEXT, text() | headers(b"C\5\2\x1f")),
}
UNUSABLE = {
    "for CircuitPython 8": (headers(b"C\5\2\x1f"), "not compiled for CircuitPython 10"),
    "for MicroPython": (headers(b"M\6\0\x1f"), "not compiled for"),
    "machine code": (headers(b"C\6\x17\x1f"), "not compiled for"),
    "empty .mpy": (changed(headers(b""), lambda _: b""), "not compiled for"),
    "cut .mpy": (changed(compile_modules(REAL_TEXT), lambda data: data[:2048]), "is damaged"),
    "old text": (text("2.18.6"), "label.py is older than 2.20.0"),
    "old compiled text": (compile_modules(text("2.9.0")), "older than 2.20.0"),
    "old text with no version": (
        text("0.0.0", "class Label: 'Please provide a max size'"),
        "older",
    ),
    "old at the top": (at_the_top(text("2.0.0")), "older than 2.20.0"),
    "old in three places": (
        text("2.0.0") | at_the_top(text("2.0.0")) | {f"{TEXT}.py": b""},
        "older",
    ),
    "old, hiding a good one": (text("2.0.0") | compile_modules(REAL_TEXT), "older"),
    "no label": ({f"{TEXT}/__init__.py": REAL[f"{TEXT}/__init__.py"]}, "label.py is missing"),
    "label behind a folder": (REAL_TEXT | {f"{TEXT}/label/notes": b"mine"}, "is missing"),
    "a whole repository": ({f"{TEXT}/{p}": d for p, d in at_the_top(text()).items()}, "is missing"),
    "a folder of notes": ({"adafruit_display_text/notes.txt": b"mine"}, "is missing"),
    "one file for a folder": ({"adafruit_display_text.mpy": b"C\6\0\x1f."}, "is missing"),
    "another class": (text(label="class Sticker: pass"), "has no Label"),
    "another compiled class": (compile_modules(text(label="class Sticker: pass")), "has no Label"),
    "a web page": (text() | {LABEL: b"<!DOCTYPE html>"}, "is damaged"),
    "UTF-16": (changed(text(), lambda data: data.decode().encode("utf-16")), "is damaged"),
    "a byte-order mark": (changed(text(), lambda data: b"\xef\xbb\xbf" + data), "is damaged"),
    "cut source": (REAL_TEXT | {LABEL: REAL[LABEL].partition(b"  super")[0]}, "cut short"),
}


@pytest.mark.parametrize(("library", "theirs"), SOUND.values(), ids=SOUND)
def test_a_sound_copy_is_used_as_it_is(tmp_path, library, theirs):
    put(tmp_path, BOARD | theirs)
    assert install(tmp_path) == install(tmp_path) == BOARD | game(without=library) | theirs
    assert uninstall(tmp_path) == BOARD | theirs


@pytest.mark.parametrize(("theirs", "cause"), UNUSABLE.values(), ids=UNUSABLE)
def test_any_other_copy_is_set_aside_with_its_cause_and_comes_back(tmp_path, capsys, theirs, cause):
    put(tmp_path, BOARD | theirs)
    found = install(tmp_path)
    assert {p: data for p, data in found.items() if ".before-clown" not in p} == BOARD | game()
    assert cause in capsys.readouterr().out
    assert install(tmp_path) == found
    assert uninstall(tmp_path) == BOARD | theirs


def test_a_sound_copy_behind_a_bad_one_is_used(tmp_path):
    old = at_the_top(text("2.0.0"))
    put(tmp_path, BOARD | old | text())
    aside = {path.replace("/", ".before-clown/"): data for path, data in old.items()}
    assert install(tmp_path) == BOARD | game(without=TEXT) | text() | aside


def test_firmware_of_an_unknown_format_is_trusted_with_no_compiled_copy(tmp_path):
    put(tmp_path, boot_out("11.0.0") | compile_modules(text()))
    assert any(".before-clown" in path for path in install(tmp_path))


def test_our_copy_makes_way_for_a_sound_one_that_came_later(tmp_path):
    put(tmp_path, BOARD | game() | text())
    assert install(tmp_path) == BOARD | game(without=TEXT) | text()


def test_a_bad_copy_that_came_later_is_taken_out_of_ours(tmp_path):
    put(tmp_path, BOARD | game() | text("2.0.0"))
    aside = {f"{path}.before-clown": data for path, data in text("2.0.0").items()}
    assert install(tmp_path) == BOARD | game() | aside
    assert uninstall(tmp_path) == BOARD | text("2.0.0")


@pytest.mark.parametrize("updates", [0, 1])
def test_our_copy_stays_once_the_owner_has_built_on_it(tmp_path, updates):
    added = {f"{TEXT}/bitmap_label.py": b"mine"}
    put(tmp_path, BOARD | game() | added)
    for _ in range(updates):
        install(tmp_path)
    assert uninstall(tmp_path) == BOARD | compile_modules(REAL_TEXT) | added
