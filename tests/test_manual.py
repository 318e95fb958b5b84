"""The manual says what the code does."""

import re

import pytest

from clown_handheld import SOURCES
from clown_handheld.boards import KITS, SUPPORTED
from clown_handheld.hardware import displays
from clown_handheld.hardware.setup import wiring
from clown_handheld.manual.wiring_diagram import OPTIONS, PINS, connections, wiring_diagram
from clown_handheld.script.player import Player
from looking import PICO

PAGES = {path.stem: path for path in [SOURCES / "README.md", *SOURCES.glob("docs/*.md")]}


def page(name):
    return PAGES[name].read_text(encoding="utf-8")


def test_the_engine_example_prints_what_it_says(capsys):
    (example,) = re.findall(r"```python\n(.*?)```", page("contributing"), re.S)
    exec(example, {})
    assert capsys.readouterr().out == example.rsplit("# ", 1)[1]


def test_the_wiring_table_and_diagram_match_the_profile():
    rows = re.findall(r"^\| (GP\d+) \| (\d+) \| (.+) \|$", page("build"), re.M)
    assert {pin: use for pin, _, use in rows} == connections()
    assert all(PINS[int(number) - 1] == pin for pin, number, _ in rows)
    assert not set(OPTIONS) & set(connections())
    drawn = (SOURCES / "docs" / "pictures" / "pico-wiring.svg").read_text(encoding="utf-8")
    assert drawn == wiring_diagram()


@pytest.mark.parametrize(
    ("name", "board"),
    [("settings", "pybadge"), ("boards", "pybadge"), ("build", PICO), ("displays", PICO)],
)
def test_each_settings_example_is_accepted(switch_on, name, board):
    (example,) = re.findall(r"```toml\n(.*?)```", page(name), re.S)
    assert Player(switch_on(board, file=example.encode())).start()["notices"] == []


def test_every_setting_is_listed_with_its_default(switch_on):
    handheld = switch_on()
    handheld.wait(100)
    defaults = handheld.loader.load("clown.startup.settings").defaults()
    listed = dict(re.findall(r"^\| `CLOWN_(\w+)`[^|]*\| `(\w+)`", page("settings"), re.M))
    assert listed == {
        name.upper(): value for name, value in defaults.items() if not re.match("seat_[2-6]", name)
    }


def test_every_board_kit_and_controller_has_a_row():
    rows = re.findall(r"^\|.*", page("boards") + page("displays"), re.M)
    for name in (*SUPPORTED, *KITS, *displays.CONTROLLERS):
        assert sum(f"`{name}`" in row.split("|")[1] for row in rows) == 1, name


def test_the_displays_tables_match_the_code():
    rows = re.findall(r"^\| (\w+ \d+x\d+) \| (\d+) \| (\d+) \| (\d+) \|$", page("displays"), re.M)
    assert {name: tuple(map(int, place)) for name, *place in rows} == displays.PLACES


def test_every_wiring_key_is_listed():
    text = page("boards") + page("displays")
    for key in wiring.KEYS:
        assert f"`CLOWN_{key}`" in text or f"`_{key.partition('_')[2]}`" in text, key


@pytest.mark.parametrize("name", PAGES)
def test_links_lead_somewhere(name):
    for target, heading in re.findall(r"\]\((?!https:)([^)#]+)#?([^)]*)\)", page(name)):
        path = PAGES[name].parent / target
        assert path.exists(), target
        if heading:
            headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.M)
            assert heading in [text.lower().replace(" ", "-") for text in headings]
