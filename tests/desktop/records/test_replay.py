"""`clown replay`, and the text reader under it."""

import codecs
import json
import os
import sys
import tracemalloc
from contextlib import redirect_stdout, suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clown_handheld import ClownError
from clown_handheld.records.replay import replay
from clown_handheld.textfile import LONGEST_LINE, numbered_lines

DATA = Path(__file__).parents[2] / "data"
DICE = {
    "game": "dice",
    "players": 3,
    "first": 0,
    "rolls": [5, 5, 1, 1, 4],
    "choices": [True, False],
}
PILE = [["shoes", 2], ["hat", 1], ["legs", 3], ["legs", 2]]
CARDS = {"game": "cards", "players": 1, "first": 0, "piles": [PILE], "choices": [True, True]}
TURNED = [["shoes", 2], ["legs", 3], ["legs", 2]]
TALL = [[part, 2] for part in ("shoes", "legs", "body", "arms", "head", "hat")]
SIX_PILES = {"game": "six-piles", "players": 1, "first": 0, "turned": TURNED}
TOGETHER = {"game": "together", "players": 2, "first": 0, "rolls": [2, 1, 1, 6] + [4] * 6}
EXAMPLES = f"{json.dumps(DICE)}\n{json.dumps(CARDS)}\n"
RESULTS = """\
{"over": false, "figures": [[4], [5], [1]], "scores": [4, 5, 1], "winners": []}
{"over": true, "figures": [[2, 2]], "scores": [4], "winners": [0]}
"""

seeded = settings(max_examples=300, derandomize=True, deadline=None, database=None)


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return tmp_path_factory.mktemp("records") / "games.jsonl"


@pytest.fixture
def run(file, capsys):
    def run(content):
        text = json.dumps(content) if isinstance(content, dict) else content
        file.write_bytes(text.encode() if isinstance(text, str) else text)
        replay(file)
        return capsys.readouterr().out

    return run


def test_games_of_a_separate_implementation_end_alike(run):
    results = run((DATA / "games.jsonl").read_bytes()).splitlines()
    expected = (DATA / "results.jsonl").read_text().splitlines()
    assert len(expected) == 64
    assert list(map(json.loads, results)) == list(map(json.loads, expected))


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"], ids=["LF", "CRLF", "CR"])
@pytest.mark.parametrize("mark", ["", "\ufeff"], ids=["bare", "marked"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le"])
def test_encodings_and_line_ends_read_alike(run, encoding, mark, line_end):
    assert run((mark + EXAMPLES.replace("\n", line_end)).encode(encoding)) == RESULTS


@pytest.mark.parametrize(
    "text",
    [
        EXAMPLES.upper(),
        EXAMPLES.title(),
        EXAMPLES.rstrip(),
        "\n \n" + EXAMPLES.replace("\n", " \t\n\n  "),
        EXAMPLES.replace("\n", "\n\ufeff"),
        EXAMPLES.replace('"hat"', '" hat "').replace('"game": "dice"', '"game ": " dice"'),
    ],
    ids=["capitals", "title case", "no last line end", "blank lines", "joined files", "spaces"],
)
def test_records_read_alike_however_they_are_typed(run, text):
    assert run(text) == RESULTS


def test_a_dash_is_standard_input(file, capsys, monkeypatch):
    file.write_text(EXAMPLES, encoding="utf-16")
    with file.open() as stdin:
        monkeypatch.setattr(sys, "stdin", stdin)
        replay(Path("-"))
    assert capsys.readouterr().out == RESULTS


@pytest.mark.parametrize(
    ("record", "over", "figures", "scores"),
    [
        (DICE | {"rolls": [], "choices": []}, False, [[], [], []], [0, 0, 0]),
        (DICE | {"rolls": [5, 5], "choices": []}, False, [[5], [], []], [5, 0, 0]),
        (SIX_PILES, False, [[2, 2]], [4]),
        (SIX_PILES | {"sizes": 2, "rounds": 2, "turned": TALL * 2}, True, [[2] * 6], [24]),
        (TOGETHER | {"rolls": [5, 1]}, False, [[5]], [5]),
        (CARDS | {"choices": [True]}, False, [[2]], [2]),
        (CARDS | {"piles": [[]], "choices": []}, True, [[]], [0]),
        (CARDS | {"piles": [PILE, []]}, True, [[]], [4]),
        (CARDS | {"piles": [[], PILE]}, True, [[2, 2]], [4]),
        (CARDS | {"piles": [PILE, PILE]}, False, [[]], [4]),
        (
            CARDS | {"players": 3, "first": 1, "speed": True, "piles": [[["shoes", 5]] * 3]},
            False,
            [[], [5], [5]],
            [0, 5, 5],
        ),
    ],
)
def test_a_short_record_gives_the_position_reached(run, record, over, figures, scores):
    result = json.loads(run(record))
    assert (result["over"], result["figures"], result["scores"]) == (over, figures, scores)


@pytest.mark.parametrize("helped_up", [False, True])
def test_together_tells_whether_the_clown_was_helped_up(run, helped_up):
    rolls = TOGETHER["rolls"][:-1] + ([1, 2] if helped_up else [3])
    result = json.loads(run(TOGETHER | {"rolls": rolls}))
    assert result["scores"] == [30 if helped_up else 31]
    assert (result["over"], result["winners"], result["helped_up"]) == (True, [0, 1], helped_up)


WRONG = [
    (SIX_PILES | {"turned": [["hat", 1]]}, "cannot turn hat 1: the next card is shoes 2 or 3"),
    (SIX_PILES | {"turned": TALL + TALL[:1]}, "1 card left over: the game is over"),
    (SIX_PILES | {"turned": [3]}, "card 1 of turned must be a part and a size"),
    (SIX_PILES | {"sizes": 6}, "sizes must be a whole number, 2 to 5, not 6"),
    (TOGETHER | {"choices": []}, 'unknown key "choices"'),
    (TOGETHER | {"rolls": [6] * 9}, "1 roll left over: the game is over"),
    ("roll a five", "not JSON"),
    ("{", "one object on one line"),
    ("[1]", "must be an object"),
    ("{}", '"game" is missing'),
    ('{"game": "dice"}', '"players" is missing'),
    ('{"game": "dice", "Game": "dice"}', '"game" is given twice'),
    ('{"players": ' + "9" * 5000 + "}", "limit of 20 digits"),
    ("[" * 500_000, "nested too deeply"),
    ('{"a":' * 190_000, "nested too deeply"),
    ('"' + '\\"' * 400_000, "not JSON"),
    ("x" * (LONGEST_LINE + 1), "limit of 1,000,000 characters"),
    ("caf\xe9\0", "not UTF-8 or UTF-16"),
    (DICE | {"game": "[" * 99}, "game must be one of dice, cards, six-piles, together"),
    (DICE | {"game": []}, "game must be one of dice, cards, six-piles, together"),
    (DICE | {"speed": True}, 'unknown key "speed"'),
    (DICE | {"a\nb": 1}, 'unknown key "a\\nb"'),
    (DICE | {"players": 1}, "players must be a whole number, 2 to 6, not 1"),
    (DICE | {"players": "3"}, 'not "3"'),
    (DICE | {"first": 3}, "first must be a whole number, 0 to 2, not 3"),
    (DICE | {"first": False}, "not false"),
    (DICE | {"rolls": 5}, "rolls must be a list"),
    (DICE | {"rolls": [5, 7]}, "roll 2 must be a whole number, 1 to 6, not 7"),
    (DICE | {"rolls": [True]}, "roll 1 must be"),
    (DICE | {"rolls": [1e300]}, "roll 1 must be"),
    (DICE | {"choices": [True, 0]}, "choice 2 must be true or false, not 0"),
    (DICE | {"choices": [True] * 3, "rolls": [5, 5]}, "2 choices left over: the game needs a roll"),
    (DICE | {"choices": [True]}, "1 roll left over: the game needs a choice"),
    (DICE | {"rolls": [1, 2, 3] * 9, "choices": []}, "3 rolls left over: the game is over"),
    (CARDS | {"choices": [True] * 3}, "1 choice left over: the game is over"),
    (CARDS | {"speed": 1}, "speed must be true or false"),
    (CARDS | {"piles": []}, "1 to 9 piles, not 0"),
    (CARDS | {"piles": [[]] * 10}, "1 to 9 piles, not 10"),
    (CARDS | {"piles": PILE}, "card 1 of pile 1 must be a part and a size"),
    (CARDS | {"piles": [PILE, [["nose", 1]]]}, "the part of card 1 of pile 2 must be one of shoes"),
    (CARDS | {"piles": [[["hat", 6]]]}, "the size of card 1 of pile 1 must be"),
]


@pytest.mark.parametrize(("record", "cause"), WRONG, ids=[cause for _, cause in WRONG])
def test_a_wrong_record_gets_one_line_with_its_number_and_cause(run, capsys, record, cause):
    line = json.dumps(record) if isinstance(record, dict) else record
    with pytest.raises(ClownError, match=r"\Aline 4: .{,150}\Z") as error:
        run(f"{EXAMPLES}\n{line}\n{EXAMPLES}")
    assert cause in str(error.value)
    assert capsys.readouterr().out == RESULTS


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "holds no game records"),
        (codecs.BOM_UTF8 + b"\r\n", "holds no game records"),
        ("\ncaf\xe9".encode("latin-1"), "line 2: this is not UTF-8"),
        (EXAMPLES.encode("utf-16")[:-1], "line 2: this is not UTF-8"),
    ],
    ids=["empty", "blank", "Latin-1", "cut UTF-16"],
)
def test_a_file_without_readable_records_is_refused(run, content, cause):
    with pytest.raises(ClownError, match=cause):
        run(content)


@pytest.mark.parametrize(("name", "cause"), [("absent", "No such file"), ("", "it is a folder")])
def test_a_file_that_cannot_be_opened_is_refused(tmp_path, name, cause):
    with pytest.raises(ClownError, match=f"cannot read .*{cause}"):
        replay(tmp_path / name)


def test_a_line_may_be_as_long_as_the_limit(file):
    file.write_bytes(b"x" * LONGEST_LINE + b"\r\ny")
    assert [(number, len(line)) for number, line in numbered_lines(file)] == [
        (1, LONGEST_LINE),
        (2, 1),
    ]


def peak_memory(file, text):
    file.write_text(text)
    tracemalloc.start()
    try:
        with open(os.devnull, "w") as nowhere, redirect_stdout(nowhere), suppress(ClownError):
            replay(file)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def test_memory_does_not_grow_with_the_file(file):
    # Python keeps some freed objects for reuse, which is why the first file is not smaller.
    padded = EXAMPLES.replace(":", ":" + " " * 100)
    assert peak_memory(file, padded * 1500) < peak_memory(file, padded * 300) + 100_000


def test_an_endless_line_is_not_read_to_its_end(file):
    assert peak_memory(file, "x" * 20 * LONGEST_LINE) < 4 * LONGEST_LINE


def assert_plays_or_gets_one_line(file, data):
    file.write_bytes(data)
    try:
        replay(file)
    except ClownError as error:
        assert str(error).isprintable()


any_json = st.recursive(
    st.sampled_from([None, True, False, "hat", "shoes", "cards"])
    | st.integers(-1, 7)
    | st.floats(),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=8,
)


@seeded
@given(
    st.sampled_from([DICE, CARDS, SIX_PILES, TOGETHER]),
    st.sampled_from([*DICE, "piles", "speed", "turned", "sizes", "rounds"]),
    any_json,
)
def test_fuzzed_values(file, record, key, value):
    assert_plays_or_gets_one_line(file, json.dumps(record | {key: value}).encode())


@seeded
@given(st.integers(0, len(EXAMPLES)), st.integers(0, 9), st.binary(max_size=4))
def test_fuzzed_bytes(file, start, length, noise):
    data = EXAMPLES.encode()
    assert_plays_or_gets_one_line(file, data[:start] + noise + data[start + length :])
