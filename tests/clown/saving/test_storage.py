"""The spare copy on the drive, storage that fails, and saves that are old, foreign or damaged."""

import random

import pytest
from saving import CHIPS, RELEASED, everything, flash_of, reboot, reboot_with, with_save

from clown_handheld.drive.files import SPARE
from clown_handheld.script.player import Player
from clown_handheld.script.tour import GAMES
from looking import PICO, gallery_of, session


def paused_game(handheld):
    player = Player(handheld)
    player.start()
    player.press("A", "A", "A")
    figures = player.pause()["figures"]
    handheld.wait(30_000)
    return figures


def move_and_wait(handheld):
    player = Player(handheld)
    player.press("A", "A")
    figures = player.pause()["figures"]
    handheld.wait(30_000)
    return figures


def until_the_spare_is_newest(handheld):
    figures, before = paused_game(handheld), handheld.world.wear.get("drive")
    while handheld.world.wear.get("drive") == before:
        figures = move_and_wait(handheld)
    return figures


def test_a_computer_finds_the_drive_writable_and_may_replace_the_spare(switch_on):
    handheld = switch_on()
    figures = until_the_spare_is_newest(handheld)
    assert handheld.world.computer_may_write and handheld.world.erases_beside_files == 0
    handheld.world.usb_connected = True
    handheld.wait(3000)
    spare = bytes(handheld.spare)
    assert reboot_with(handheld, (handheld.flash, b"\xff" * len(spare)))["figures"] == figures
    figures = move_and_wait(handheld)
    assert set(handheld.spare) == {0xFF}
    assert reboot(handheld)["figures"] == figures


@pytest.mark.parametrize("board", CHIPS)
@pytest.mark.parametrize("spare", [None, b"", b"\xff" * 5000])
def test_a_missing_or_short_spare_is_left_alone(switch_on, board, spare):
    handheld = switch_on(board)
    files = handheld.drive.files
    del files[SPARE], files["lib/clown/files.txt"]
    files |= {} if spare is None else {SPARE: spare}
    paused_game(handheld)
    figures = move_and_wait(handheld)
    assert reboot(handheld)["figures"] == figures
    assert files.get(SPARE) == spare


def test_a_spare_from_another_toy_does_not_replace_this_one_s_save(switch_on):
    other, handheld = switch_on(seed=5), switch_on(players=3)
    until_the_spare_is_newest(other)
    for _ in range(4):
        move_and_wait(other)
    figures = paused_game(handheld)
    handheld.world.usb_connected = True
    handheld.wait(3000)
    assert reboot_with(handheld, (handheld.flash, other.spare))["figures"] == figures


@pytest.mark.parametrize("board", ["pybadge", PICO])
@pytest.mark.parametrize("fault", ["refuses", "worn"])
def test_the_drive_takes_over_from_nvm_that_fails(switch_on, board, fault):
    handheld = switch_on(board)
    handheld.world.flash_fault = fault
    paused_game(handheld)
    figures = move_and_wait(handheld)
    assert reboot(handheld)["figures"] == figures


def test_a_refused_write_is_reported_and_tried_again(switch_on):
    handheld = switch_on()
    handheld.world.flash_fault, handheld.world.usb_connected = "refuses", True
    Player(handheld).start()
    assert "refused to save" in Player(handheld).finish()["notices"][0]
    handheld.world.flash_fault = ""
    handheld.wait(21_000)
    assert reboot(handheld)["gallery"] == 2


def at_the_next_pass(handheld, deed):
    """Flash takes time, so only the board's own thread may write it."""
    saver = session(handheld).saver
    saver.update = lambda *_: (vars(saver).pop("update"), deed())
    handheld.wait(1000)


def test_no_move_is_appended_to_a_page_whose_rewriting_failed(switch_on):
    handheld = switch_on(PICO)
    handheld.world.usb_connected, player = True, Player(handheld)
    player.start()
    handheld.world.flash_fault = "worn"
    at_the_next_pass(handheld, session(handheld).saver.write)
    handheld.world.flash_fault = ""
    figures = player.press("A", "A")["figures"]
    handheld.wait(21_000)
    assert reboot(handheld)["figures"] == figures


def test_a_host_that_stops_appends_the_last_change_and_erases_nothing(switch_on):
    handheld = switch_on(PICO)
    Player(handheld).start()
    session(handheld).settings["mute"] = "on"
    at_the_next_pass(handheld, session(handheld).saver.save_now)
    assert reboot(handheld)["erases"] == 0
    assert session(handheld).settings["mute"] == "on"


def test_a_page_is_rewritten_in_a_heap_that_has_no_gap_for_its_blank(switch_on):
    class Blank(bytes):
        def __mul__(self, count):
            if count > 1000:
                raise MemoryError
            return bytes(self) * count

    handheld = switch_on(PICO)
    figures = paused_game(handheld)
    handheld.flash[-100:] = b"\0" * 100
    handheld.loader.modules["hardware.storage"]._BLANK = Blank(b"\xff")
    at_the_next_pass(handheld, session(handheld).saver.write)
    assert handheld.flash[1000:] == b"\xff" * 3096 and handheld.status()["erases"] > 2
    assert reboot_with(handheld, (handheld.flash, b"\xff" * 10240))["figures"] == figures


@pytest.mark.parametrize("board", ["pybadge", PICO])
@pytest.mark.parametrize("fill", [b"\0", b"another program", b"CLWN\1", b"CLWN\2\x09", b"CLWN\3"])
def test_foreign_storage_is_left_alone_until_there_is_something_to_save(switch_on, board, fill):
    handheld = switch_on(board)
    before = handheld.flash[:] = (fill * 8192)[: len(handheld.flash)]
    assert reboot(handheld)["game"] is None
    handheld.wait(30_000)
    assert handheld.flash == before
    assert paused_game(handheld) == reboot(handheld)["figures"]


def packed(blocks, entries, serial):
    buffer = memoryview(bytearray(2048))
    return bytes(buffer[: blocks.pack_block(entries, serial, buffer)])


def test_the_largest_save_that_a_family_can_make_fits_one_copy(switch_on):
    longest = {"volume": 10, "brightness": 10, "steal": "always", "beat": 10, "language": "de"}
    others = {"mute": "off", "pace": "quick", "sizes": 5, "deck": "double", "play_time": "off"}
    seats = {f"seat_{seat}": "person" for seat in range(1, 7)}
    handheld = switch_on(players=6, rounds=1, game="together", **longest, **others, **seats)
    player, entries = Player(handheld, glance_ms=300), {}
    player.until_asked()
    for game in GAMES:
        player.choose(game)
        player.press("A")
        player.finish()
        entries[game] = b"\0" + session(handheld).play.pack()
        player.choose("home")
    session(handheld).performer = None, [0] * 8, bytes(8)
    session(handheld).remember_for_restart("self_test")
    entries = session(handheld).pack() | entries
    entries |= {"gallery": bytes(750), "album": bytes(64), "dressing": bytes(8)}
    entries |= {"animals": bytes(6), "buttons": bytes(100)}
    assert packed(handheld.loader.modules["clown.saving.blocks"], entries, 1)


@pytest.mark.parametrize("game", ["dice", "speed"])
def test_damaged_saves_never_crash(switch_on, game):
    """Each gets a fresh checksum, so that the checks behind it are reached."""
    rng, handheld = random.Random(4), switch_on(game=game, beat=1)
    paused_game(handheld)
    gallery_of(handheld).add(session(handheld).play.anatomy, [0] * 8, 0)
    blocks, whole = handheld.loader.modules["clown.saving.blocks"], everything(handheld)
    blank = b"\xff" * len(handheld.spare)
    for _ in range(60):
        name = rng.choice([game, game, game, "gallery", "settings"])
        damaged = bytearray(whole[name])
        damaged[rng.randrange(len(damaged))] ^= 1 << rng.randrange(8)
        copy = packed(blocks, whole | {name: bytes(damaged)}, 1)
        reboot_with(handheld, (copy.ljust(len(handheld.flash), b"\xff"), blank))
        assert Player(handheld).press("A", "A")["notices"] == [], handheld.serial


def test_any_changed_bit_spoils_a_block(switch_on):
    handheld = switch_on()
    Player(handheld).until_asked()
    blocks = handheld.loader.modules["clown.saving.blocks"]
    reading = handheld.loader.load("clown.saving.reading")
    copy = packed(blocks, {"a": b"\0\xff" * 20, "b": b""}, 7)
    assert reading.read_save(copy).entries == {"a": b"\0\xff" * 20, "b": b""}
    for bit in range(8 * len(copy)):
        damaged = (int.from_bytes(copy, "big") ^ 1 << bit).to_bytes(len(copy), "big")
        assert reading.read_save(damaged) is None


def test_an_entry_from_a_later_release_is_kept(switch_on):
    handheld = switch_on(PICO)
    Player(handheld).until_asked()
    session(handheld).entries["later"] = b"kept"
    paused_game(handheld)
    reboot(handheld)
    assert session(handheld).entries["later"] == b"kept"


def test_a_save_of_format_1_opens_whole(switch_on):
    handheld = switch_on(
        file=b"CLOWN_GAME=cards\nCLOWN_PLAYERS=3\nCLOWN_SEAT_2=clever\nCLOWN_ROUNDS=2"
    )
    player = Player(with_save(handheld, "format-1.bin"))
    assert player.until_asked()["figures"] == [[2, 1, 1, 1], [3, 3, 3, 3, 3, 3], [2, 1]]
    settings = session(handheld).settings
    assert (settings["volume"], settings["language"]) == ("4", "de")
    player.finish()
    assert session(handheld).play.kinds == ["person", "clever", "person"]
    assert session(handheld).play.game.scores() == [14, 29, 11]


@pytest.mark.parametrize("board", CHIPS)
@pytest.mark.parametrize("name", sorted(path.name for path in RELEASED.glob("*.bin")))
def test_a_released_save_is_written_back_whole_as_format_3(switch_on, board, name):
    handheld = with_save(switch_on(board), name)
    handheld.drive.unreadable.add("settings.toml")  # So it changes no setting.
    player = Player(handheld)
    before = player.until(lambda status: status["screen"] == "title" and status["awaits"])
    had = everything(handheld)
    for volume in ("1", "2"):
        session(handheld).settings["volume"] = volume
        handheld.wait(3000)
    assert not any(b"CLWN\1" in part or b"CLWN\2" in part for part in flash_of(handheld))
    handheld.power_cut()
    after = player.until(lambda status: status["screen"] == "title" and status["awaits"])
    assert all(after[field] == before[field] for field in ("figures", "costumes", "favourites"))
    assert everything(handheld) | {"settings": b""} == had | {"settings": b""}
    assert before["game"]
