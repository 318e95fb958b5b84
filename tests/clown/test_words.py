"""Every language is whole, fits its place, and can be drawn by en_US firmware."""

import pytest

from clown_handheld import SOURCES
from clown_handheld.simulator.player import Player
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
def test_every_text_fits_the_stage_in_letters_that_the_font_has(switch_on, board, language):
    handheld = switch_on(board, language=language)
    Player(handheld).until_asked()
    font, scene = handheld.loader.modules["terminalio"].FONT, scene_of(handheld)
    values = handheld.loader._load("clown.settings")
    shown_in_brackets = {word for name in values.defaults() for word in values.choices(name)}
    for key in keys(language):
        words = app(handheld)._stage.words.translate(key, 6)
        assert all(font.get_glyph(ord(letter)) for letter in words), words
        if key in shown_in_brackets - {"dice", "cards", "speed", "eager", "clever", "person"}:
            words = f"< {words} >"
        assert len(words) * font.get_bounding_box()[0] * scene.text_scale <= scene.stage, words


def test_the_language_setting_changes_the_caption(switch_on):
    def caption(language):
        handheld = switch_on(draw=True, language=language)
        Player(handheld).until_asked()
        return pixels(handheld)[114:, :120]

    assert (caption("de") != caption("en")).any()
