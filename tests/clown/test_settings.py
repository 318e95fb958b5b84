"""settings.toml and the parents' menu."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from clown_handheld.script.player import Player
from clown_handheld.script.tour import change_settings
from looking import app, pixels, session

PLAIN = 'CLOWN_GAME = "cards"\nCLOWN_PLAYERS = 3\n'
AS_PEOPLE_SAVE_IT = [
    PLAIN.encode(),
    PLAIN.encode("utf-8-sig"),
    PLAIN.encode("utf-16"),
    PLAIN.encode("utf-16-be"),
    PLAIN.replace("\n", "\r\n").encode(),
    PLAIN.replace("\n", "\r").encode(),
    PLAIN.replace(" ", "\xa0").encode(),
    b"CLOWN_GAME='cards'\nCLOWN_PLAYERS='3'",
    b'clown_game = Cards\n\n\tClown_Players\t=\t"03"  \n',
    "CLOWN_GAME = “cards”\nCLOWN_PLAYERS = ‘3’".encode(),
    *(
        "CLOWN_GAME = „cards“\nCLOWN_PLAYERS = «3»".encode(code)
        for code in ("utf-8", "utf-16", "cp1252")
    ),
    b"export CLOWN_GAME=cards\nCLOWN-PLAYERS = 3\nCLOWNFISH = 1",
    b"CLOWN GAME = cards\nclown players = 3",
    b'# CLOWN_PLAYERS = 6\nCLOWN_GAME = "cards" # not dice\nCLOWN_PLAYERS = 3#three',
    b'[wifi]\nplayers = 6\n[clown] # ours\ngame = "cards"\n\n# three\n"players" = 3\n[x]\ngame = 1',
    b'["Clown"]\nCLOWN_GAME = "cards"\nplayers = 3\n[clownfish]\nplayers = 6',
    b"[clown] # players = how many\nplayers = 3\ngame = cards # = '''\n",
    b'clown.game = "cards"\n"clown"."players" = 3',
    PLAIN.encode() + b'NOTE = """\n[clown]\nCLOWN_PLAYERS = 5\n' + b"x" * 900 + b'"""\nplayers = 6',
    b"NOTE = '''try\nCLOWN_BEAT = 50'''\n# x = '''\ny = '''z'''\n" + PLAIN.encode(),
    b'CLOWN_GAME = """cards"""\nCLOWN_PLAYERS = 3',
    b'WIFI = "caf\xe9 # \\" CLOWN_PLAYERS = 6"\nx = [1, 2]\n[table]\n' + PLAIN.encode(),
]


def at_title(handheld):
    return Player(handheld).until(lambda status: status["screen"] == "title" and status["awaits"])


def reboot_with(handheld, file):
    handheld.wait(3000)
    handheld.power_cut()
    handheld.drive.files["settings.toml"] = file
    at_title(handheld)
    return session(handheld).settings


@pytest.mark.parametrize("file", AS_PEOPLE_SAVE_IT)
def test_the_file_reads_the_same_however_it_was_saved(switch_on, file):
    """The stand-ins have no os.getenv, so the firmware's version cannot matter."""
    handheld = switch_on(file=file)
    status = Player(handheld).start()
    assert (status["game"], len(status["figures"]), status["notices"]) == ("cards", 3, [])


def test_the_defaults_are_dice_two_people_and_quiet(switch_on):
    handheld = switch_on()
    del handheld.drive.files["settings.toml"]
    status = Player(handheld).start()
    assert (status["game"], session(handheld).play.kinds) == ("dice", ["person", "person"])
    assert 0 < handheld.world.loudness < 0x8000 // 10


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("CLOWN_PLAYERS = 7", "CLOWN_PLAYERS is wrong. Allowed: 1 to 6. Using 2."),
        ("CLOWN_PLAYERS = 1000000003", "CLOWN_PLAYERS is wrong"),
        ("CLOWN_PLAYERS = 0000000039", "CLOWN_PLAYERS is wrong"),
        ("CLOWN_PLAYERS =", "CLOWN_PLAYERS is wrong"),
        ("CLOWN_STEAL = true", "CLOWN_STEAL is wrong. Allowed: ask, always, never. Using ask."),
        ("CLOWN_LANGUAGE = it", "CLOWN_LANGUAGE is wrong. Allowed: de, en, es, fr."),
        ("CLOWN_PLAYER = 3", "CLOWN_PLAYER: no such setting. Allowed: BEAT"),
        ("CLOWN_PLAYERS: 3", "CLOWN_PLAYERS needs a line of its own"),
        ('CLOWN_PLAYERS = 3 WIFI_PASSWORD = "hunter2"', "CLOWN_PLAYERS needs a line of its own"),
        ("CLOWN_PLAYERS = 3\nCLOWN_PLAYERS = 2", "CLOWN_PLAYERS is set twice"),
        ("{\\rtf1\\ansi\n\\f0 CLOWN_PLAYERS = 3}", "is rich text. Save it as plain text."),
        ("clown = {players = 3}", "like CLOWN_PLAYERS = 3"),
        ("clown={players=3}", "like CLOWN_PLAYERS = 3"),
        ("[clown]\nhunter2", "like CLOWN_PLAYERS = 3"),
        ("NOTE = '''\nCLOWN_PLAYERS = 3", "three quotes that never ends"),
        ("#" * 70_000, "settings.toml is too large"),
    ],
    ids=lambda text: text[:40],
)
def test_a_mistake_is_named_on_screen_and_serial_and_the_default_plays(switch_on, line, told):
    handheld = switch_on(file=f'WIFI_PASSWORD = "hunter2"\n{line}\n'.encode(), draw=True)
    status = Player(handheld).until_asked()
    assert status["screen"] == "notices"
    assert told in status["notices"][0]
    assert told in handheld.serial
    assert "hunter2" not in handheld.serial.lower()
    assert (pixels(handheld)[:114, :120] == 255).all(axis=2).sum() > 200
    at_title(handheld)
    assert Player(handheld).press("A", "A")["figures"] == [[], []]


def test_a_file_that_notepad_misnamed_gets_a_notice(switch_on):
    handheld = switch_on()
    handheld.drive.files["settings.toml.txt"] = PLAIN.encode("utf-16")
    assert "Rename it to settings.toml" in at_title(handheld)["notices"][0]


def test_a_table_can_hold_wiring_too(switch_on):
    handheld = switch_on(file=b"[clown.button]\nb = 'none'")
    assert Player(handheld).start()["notices"] == []
    assert "B" not in app(handheld).stage.device.buttons.names


def test_an_unreadable_file_is_named_and_loses_no_setting(switch_on):
    handheld = switch_on(volume=5)
    at_title(handheld)
    change_settings(Player(handheld), "volume")
    handheld.drive.unreadable.add("settings.toml")
    assert reboot_with(handheld, b"")["volume"] == "6"
    assert "settings.toml cannot be read" in handheld.status()["notices"][0]


def test_menu_choices_are_remembered_until_the_file_is_edited(switch_on):
    handheld = switch_on(file=b"CLOWN_VOLUME = 5\nCLOWN_BEAT = 9")
    at_title(handheld)
    change_settings(Player(handheld), "volume", "steal")
    kept = reboot_with(handheld, b"# only the looks differ\nclown_beat='9'\nCLOWN_VOLUME = 5")
    assert (kept["volume"], kept["steal"], kept["beat"]) == ("6", "always", "9")
    edited = reboot_with(handheld, b"CLOWN_VOLUME = 1")
    assert (edited["volume"], edited["steal"], edited["beat"]) == ("1", "always", "4")


def test_every_entry_of_the_menu_changes_its_setting_and_reset_undoes_them(switch_on):
    handheld = switch_on(rounds=3)
    player = Player(handheld)
    at_title(handheld)
    before = dict(session(handheld).settings)
    entries = ["volume", "mute", "brightness", "steal", "pace"]
    entries += ["sizes", "deck", "rounds", "beat", "play_time", "language"]
    change_settings(player, *entries)
    after = session(handheld).settings
    assert [name for name in entries if after[name] != before[name]] == entries
    assert handheld.world.backlight == 0.9
    player.open_parents_menu()
    player.choose("language", "DOWN")
    player.press("LEFT", "LEFT")
    player.choose("reset", "DOWN")
    assert after != before
    player.pass_gate()
    assert after == before


@pytest.mark.parametrize(
    ("presses", "volume"), [("RIGHT " * 9, 10), ("LEFT " * 5, 0), ("A " * 9, 8)]
)
def test_a_level_stops_at_its_ends_and_a_alone_turns_round_there(switch_on, presses, volume):
    handheld = switch_on()
    player = Player(handheld)
    at_title(handheld)
    player.open_parents_menu()
    player.press("DOWN", *presses.split())
    assert session(handheld).settings["volume"] == str(volume)


def test_the_parents_menu_closes_when_the_toy_dims(switch_on):
    handheld = switch_on()
    at_title(handheld)
    Player(handheld).open_parents_menu()
    handheld.wait(55_000)
    assert handheld.status()["screen"] == "parents"
    handheld.wait(6000)
    assert (handheld.status()["screen"], handheld.status()["backlight"]) == ("title", 0.2)


@pytest.mark.parametrize("quiet", [{"volume": 0}, {"mute": "true"}])
def test_muted_it_never_powers_the_amplifier(switch_on, quiet):
    handheld = switch_on(**quiet)
    Player(handheld).start()
    handheld.press("A")
    for _ in range(200):
        assert not handheld.status()["amplifier"]
        handheld.wait(10)


_KEYS = [
    "PLAYERS",
    "GAME",
    "LANGUAGE",
    "BUTTON_B",
    "SPEAKER",
    "STICK",
    "LABELS",
    "BATTERY_LOW",
    "",
    "?",
]
_LINES = st.builds(
    lambda key, middle, value: b"CLOWN_" + key.encode() + middle + value,
    st.sampled_from(_KEYS),
    st.sampled_from([b" = ", b'="', b" ", b"=", b" = '"]),
    st.binary(max_size=12)
    | st.sampled_from([b"3", b"A1", b"-1", b".", b"__NAME__", b"HIGH", b"x" * 300]),
)


@settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=120,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(st.lists(_LINES | st.binary(max_size=30), max_size=4))
def test_no_file_keeps_the_game_from_starting(switch_on, lines):
    handheld = switch_on(file=b"\n".join(lines))
    player = Player(handheld)
    status = player.until_asked()
    while status["screen"] == "notices":
        status = player.press("A")
    handheld.close()
    assert status["screen"] == "title"
