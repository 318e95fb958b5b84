"""No line that looks like one of ours is passed over in silence."""

import io

import pytest

from clown_handheld.hardware.setup.settings_file import parse
from clown_handheld.hardware.setup.wiring import KEYS
from clown_handheld.script.player import Player


def read(text, encoding="utf-8"):
    problems = []
    return parse(io.BytesIO(text.encode(encoding)), problems), problems


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    "line",
    [
        'CIRCUITPY_WIFI_PASSWORD = "hunter2"CLOWN_PLAYERS = 3',
        'CIRCUITPY_WIFI_PASSWORD = "hunter2#"CLOWN_PLAYERS = 3',
        'CIRCUITPY_WIFI_PASSWORD = "hunter2 CLOWN_PLAYERS = 3',
        "PASSWORD = hunter2CLOWN_PLAYERS = 3",
        "PASSWORD = hunterCLOWN_PLAYERS = 3",
        f'TOKEN = "{"x" * 900}"CLOWN_PLAYERS = 3',
        "[wifi]CLOWN_PLAYERS = 3",
        "- CLOWN_PLAYERS = 3",
        "* CLOWN_PLAYERS = 3",
        "1. clown_players = 3",
        "set CLOWN_PLAYERS=3",
        "$CLOWN_PLAYERS=3",
        "CLOWNS_PLAYERS = 3",
        "CLOWNPLAYERS = 3",
        "CLWON_PLAYERS = 3",
        "KLOWN_PLAYERS = 3",
        "CLON_PLAYERS = 3",
        "CLOWN: players = 3",
    ],
    ids=lambda text: text[:50],
)
def test_a_stray_key_gets_a_notice_that_repeats_nothing(line, encoding):
    values, (notice,) = read(line, encoding)
    assert values == {}
    assert "CLOWN_" in notice and "HUNTER" not in notice.upper()


@pytest.mark.parametrize(
    "line",
    [
        "CLOWNFISH = 1",
        'CIRCUITPY_WIFI_SSID = "clown_game"',
        "NAME = 'CLOWN_PLAYERS = 3'",
        "X = 1  # CLOWN_PLAYERS = 3",
        "CLOUD_KIT = 1",
        "COLOR_DISPLAY = 1",
        "BRIGHTNESS = 3",
    ],
)
def test_another_program_s_line_gets_none(line):
    assert read(line) == ({}, [])


def test_every_key_is_spotted_when_it_strays():
    assert [key for key in KEYS if not read(f"- CLOWN_{key} = 1")[1]] == []


@pytest.mark.parametrize(
    ("value", "encoding"),
    [
        *((value, "utf-8") for value in ("−1", "–1", "—1", "±1", "1½", "－1")),
        *((value, "utf-16") for value in ("−1", "–1", "±1", "－1")),
        *((value, "cp1252") for value in ("–1", "±1", "1²")),
    ],
)
def test_a_sign_beyond_ascii_is_not_dropped_from_a_number(switch_on, value, encoding):
    handheld = switch_on(file=f"CLOWN_VOLUME = {value}".encode(encoding))
    (notice,) = Player(handheld).until_asked()["notices"]
    assert notice.startswith("CLOWN_VOLUME is wrong")


@pytest.mark.parametrize("line", ["CLOWN–PLAYERS = 3", "NOTE = '''\nx''' CLOWN_PLAYERS = 3"])
def test_a_line_whose_meaning_is_plain_just_works(line):
    assert read(line) == ({"PLAYERS": "3"}, [])
