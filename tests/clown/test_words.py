"""Every language is whole, fits its place, and can be drawn by en_US firmware."""

import textwrap

import pytest

from clown_handheld import SOURCES
from clown_handheld.script.player import Player
from looking import pixels

FILES = {path.stem: path for path in (SOURCES / "lib" / "clown" / "words").glob("*.txt")}
every_language = pytest.mark.parametrize("language", FILES)
BESIDE_A_PLAQUE = """
dice cards speed together dressing gallery resume parents players alone robot robots curtain
"""
VALUES = {
    "mute": "on off",
    "steal": "ask always never",
    "pace": "quick learn",
    "deck": "normal double",
}


def texts(language):
    lines = FILES[language].read_text(encoding="utf-8").splitlines()
    pairs = (line.partition("=") for line in lines if not line.startswith("#"))
    return {key.strip(): text.strip() for key, _, text in pairs}


@every_language
def test_a_language_has_every_text_its_own_name_and_a_list_of_its_letters(language):
    own = texts(language)
    assert own.keys() - {language} == texts("en").keys() - {"en"}
    assert language in own
    listed = own.pop("letters")
    assert set(listed) == {letter for letter in "".join(own.values()) if not letter.isascii()}


@every_language
def test_every_text_fits_its_place_on_the_narrowest_screen(language):
    own = texts(language)
    entries = [key.removesuffix("?") for key in own if key.endswith("?")]
    for entry in entries:
        values = [own[word] for word in VALUES.get(entry, "").split()]
        widest = max([own[language] if entry == "language" else "10", *values], key=len)
        assert len(f">{own[entry]} {widest}") <= 20, entry
        assert len(textwrap.wrap(own[entry + "?"], 14, break_long_words=False)) <= 3, entry
    for key in own.keys() - {"letters", "numbers", *entries, *(entry + "?" for entry in entries)}:
        assert len(own[key]) <= (12 if key in BESIDE_A_PLAQUE.split() else 15), key
    assert len(set(own["numbers"].split())) == 9


def test_the_language_setting_changes_the_caption(switch_on):
    def caption(language):
        handheld = switch_on(draw=True, language=language)
        Player(handheld).until_asked()
        return pixels(handheld)[114:, :120]

    assert (caption("de") != caption("en")).any()


@pytest.mark.parametrize("board", ["pybadge", "meowbit_v121"])  # with and without bitmaptools
@every_language
def test_no_two_letters_look_alike(switch_on, board, language):
    buttons = {"button_a": "BTNA"} if board == "meowbit_v121" else {}
    handheld = switch_on(board, draw=True, language=language, **buttons)
    Player(handheld).until_asked()
    font = handheld.loader.modules["clown.widgets.words"].Words(language).font
    dots, letters = font.bitmap.twin.values(), set("".join(texts(language).values()) + "?aeiounc")
    drawn = {
        dots[:, 6 * font.get_glyph(ord(each)).tile_index :][:, :6].tobytes() for each in letters
    }
    assert len(drawn) == len(letters)


def test_the_parents_menu_shows_a_new_language_at_once(switch_on):
    def page(language, presses):
        handheld = switch_on(draw=True, language=language)
        player = Player(handheld)
        player.until_asked()
        player.open_parents_menu()
        player.point_at("language", "DOWN")
        player.press("DOWN", "UP", *presses)
        return pixels(handheld)[:, :120]

    assert (page("en", ["RIGHT", "RIGHT"]) == page("fr", [])).all()
