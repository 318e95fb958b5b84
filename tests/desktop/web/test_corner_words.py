import re
from pathlib import Path

import pytest

from clown_handheld import SOURCES, web
from clown_handheld.web.rules import RULES
from clown_handheld.web.words import read_words

WORDS = read_words()


def test_the_page_has_the_toys_languages():
    assert set(WORDS) == {path.stem for path in (SOURCES / "lib/clown/words").glob("*.txt")}


@pytest.mark.parametrize("language", WORDS)
def test_a_language_has_every_text_with_its_blanks_and_whole_tags(language):
    assert list(WORDS[language]) == list(WORDS["en"])
    for key, text in WORDS[language].items():
        blanks, english = (set(re.findall(r"\{\w+\}", each)) for each in (text, WORDS["en"][key]))
        assert blanks == english, key
        assert "<" not in re.sub(r"<(b|code)>[^<]+</\1>", "", text), key


def test_each_text_that_the_page_names_exists():
    html = (Path(web.__file__).parent / "static" / "page.html").read_text(encoding="utf-8")
    named = set(re.findall(r'data-(?:say|label)="(.*?)"', html))
    assert named | {*RULES, *(step for steps in RULES.values() for step in steps)} <= {*WORDS["en"]}
