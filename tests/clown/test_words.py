"""Every language is whole, fits its place, and can be drawn by en_US firmware."""

import pytest

from clown_handheld import SOURCES
from clown_handheld.script.player import Player
from looking import ONE_OF_EACH_SIZE, app, pixels, scene_of

FILES = {path.stem: path for path in (SOURCES / "lib" / "clown" / "words").glob("*.txt")}


def keys(language):
    lines = FILES[language].read_text(encoding="utf-8").splitlines()
    return {line.split(" = ")[0] for line in lines if not line.startswith("#")}


@pytest.mark.parametrize("language", FILES)
def test_a_language_has_every_text_and_its_own_name(language):
    assert keys(language) - {language} == keys("en") - {"en"}
    assert language in keys(language)


@pytest.mark.parametrize("board", ONE_OF_EACH_SIZE)
@pytest.mark.parametrize("language", FILES)
def test_every_text_fits_the_stage(switch_on, board, language):
    handheld = switch_on(board, language=language)
    Player(handheld).until_asked()
    font, scene = handheld.loader.modules["terminalio"].FONT, scene_of(handheld)
    values = handheld.loader.load("clown.settings")
    shown_in_brackets = {word for name in values.defaults() for word in values.choices(name)}
    for key in keys(language):
        words = app(handheld)._stage.words.translate(key, 6)
        if key in shown_in_brackets - {"dice", "cards", "speed", "eager", "clever", "person"}:
            words = f"< {words} >"
        assert len(words) * font.get_bounding_box()[0] * scene.text_scale <= scene.stage, words


def test_the_language_setting_changes_the_caption(switch_on):
    def caption(language):
        handheld = switch_on(draw=True, language=language)
        Player(handheld).until_asked()
        return pixels(handheld)[114:, :120]

    assert (caption("de") != caption("en")).any()


def letters_as_drawn(handheld, text):
    drawing = handheld.loader.modules["clown.graphics.text"]
    font = drawing.Font.bitmap.twin.values()
    return {letter: font[:, 6 * drawing.glyph(letter) :][:, :6].tobytes() for letter in text}


@pytest.mark.parametrize("board", ["pybadge", "meowbit_v121"])  # with and without bitmaptools
@pytest.mark.parametrize("language", FILES)
def test_words_are_spelled_as_in_their_file_and_no_two_letters_look_alike(
    switch_on, board, language
):
    buttons = {"button_a": "BTNA"} if board == "meowbit_v121" else {}
    handheld = switch_on(board, draw=True, language=language, **buttons)
    Player(handheld).until_asked()
    written = FILES[language].read_text(encoding="utf-8")
    for key in keys(language) - {"players"}:
        assert f"\n{key} = {app(handheld)._stage.words.translate(key)}\n" in written
    drawn = letters_as_drawn(handheld, set(written) - {"\n"} | set("? aeiounc"))
    assert len(set(drawn.values())) == len(drawn)


def test_the_parents_menu_shows_a_new_language_s_letters_at_once(switch_on):
    def sign(language, presses):
        handheld = switch_on(draw=True, language=language)
        player = Player(handheld)
        player.until_asked()
        player.next(4)
        player.hold()
        player.press(*["UP"] * 4, *presses)
        return pixels(handheld)[30:90, :120]

    assert (sign("en", ["RIGHT", "RIGHT"]) == sign("fr", [])).all()
