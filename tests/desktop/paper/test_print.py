"""`clown print`, measured in the PDF as another library reads it. Lengths are in millimetres."""

import re
import subprocess
import sys
from collections import Counter
from ctypes import c_float
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import combinations
from typing import NamedTuple

import numpy as np
import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageDraw
from pypdfium2 import raw

from clown_handheld import SOURCES
from clown_handheld.cli import main
from clown_handheld.engine import CardGame, SixPileGame
from clown_handheld.engine.cards import PARTS, part_of, size_of

MM = 72 / 25.4
DOTS = 8  # to a millimetre, where seams are compared
HAT = len(PARTS) - 1
DICE = ("--game", "dice")
CARDS = ("--game", "cards")


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @classmethod
    def around(cls, thing):
        return cls(*(edge / MM for edge in thing.get_bounds()))

    @classmethod
    def through(cls, corners):
        return cls(*np.min(corners, axis=0), *np.max(corners, axis=0))

    @property
    def size(self):
        return round(self.right - self.left, 1), round(self.top - self.bottom, 1)

    def holds(self, other):
        x, y = (other.left + other.right) / 2, (other.bottom + other.top) / 2
        return self.left < x < self.right and self.bottom < y < self.top


@dataclass
class Card:
    box: Box
    pips: int
    stars: int
    text: str
    form: pdfium.PdfObject = field(compare=False)

    @cached_property
    def loops(self):
        """The picture's lines, from the middle of the card's bottom edge."""
        count = raw.FPDFFormObj_CountObjects(self.form)
        paths = [raw.FPDFFormObj_GetObject(self.form, index) for index in range(count)]
        origin = (self.box.left + self.box.right) / 2, self.box.bottom
        matrix = self.form.get_matrix()
        return [loop - origin for path in paths for loop in loops_of(path, matrix)]

    @cached_property
    def picture(self):
        return Box.through(np.concatenate(self.loops))

    @cached_property
    def seams(self):
        """Where the picture is, across the card, just inside its bottom and its top."""
        shape = Image.new("1", (100 * DOTS, 50 * DOTS))
        for loop in self.loops:
            ImageDraw.Draw(shape).polygon(((loop + np.array([50, 0])) * DOTS).ravel().tolist(), 1)
        return np.array(shape)[[2, round(self.picture.top * DOTS) - 2]]


class Sheet:
    def __init__(self, page):
        self.page = page
        self.lines, frames, pips, pictures = [], [], [], []
        for thing in page.get_objects(max_depth=1):
            if thing.type == raw.FPDF_PAGEOBJ_FORM:
                pictures.append((Box.around(thing), thing))
            elif thing.type == raw.FPDF_PAGEOBJ_PATH:
                (corners,) = loops_of(thing, thing.get_matrix())
                box = Box.through(corners)
                if len(corners) == 2:
                    self.lines.append(box)
                elif len(corners) == 5:
                    frames.append(box)
                elif box.size[0] < 3:
                    pips.append(box)
        self.pips = pips
        text = page.get_textpage()
        self.cards = []
        for box in frames:
            form, *stars = (form for place, form in pictures if box.holds(place))
            words = "".join(text.get_text_bounded(*(edge * MM for edge in box)).split())
            self.cards.append(Card(box, sum(map(box.holds, pips)), len(stars), words, form))

    def inked_share(self):
        return 1 - self.page.render(scale=2).to_numpy()[..., :3].mean() / 255


def loops_of(path, matrix):
    loops, x, y = [], c_float(), c_float()
    for index in range(raw.FPDFPath_CountSegments(path)):
        segment = raw.FPDFPath_GetPathSegment(path, index)
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        if raw.FPDFPathSegment_GetType(segment) == raw.FPDF_SEGMENT_MOVETO:
            loops.append([])
        loops[-1].append(matrix.on_point(x.value, y.value))
    return [np.divide(loop, MM) for loop in loops]


def words_on(page):
    return " ".join(page.get_textpage().get_text_bounded().split())


@pytest.fixture(scope="module")
def pdf(tmp_path_factory):
    @cache
    def data(*flags):
        out = tmp_path_factory.mktemp("print") / "clown.pdf"
        assert main(["print", str(out), *flags]) == 0
        return out.read_bytes()

    return data


@pytest.fixture(scope="module")
def printed(pdf):
    return lambda *flags: list(pdfium.PdfDocument(pdf(*flags)))


def turned_upright(page):
    """The card game's sheets lie sideways on their pages."""
    if "Card game, sheet" in words_on(page):
        width, height = page.get_size()
        for thing in list(page.get_objects(max_depth=1)):
            thing.transform(pdfium.PdfMatrix().rotate(90).translate(0, width))
        page.set_mediabox(0, 0, height, width)
    return page


@pytest.fixture(scope="module")
def sheets(printed):
    @cache
    def fronts(*flags):
        return [Sheet(turned_upright(p)) for p in printed(*flags) if ", sheet " in words_on(p)]

    return fronts


@pytest.fixture(scope="module")
def dice_cards(sheets):
    """By the round and the pips that are printed on them."""
    cards = [card for sheet in sheets(*DICE) for card in sheet.cards]
    assert len(cards) == 48
    return {(int(card.text.removeprefix("round")), card.pips): card for card in cards}


def size_cards(sheets):
    """With their part, which is their row on the sheet. The top row has the hats."""
    for sheet in sheets:
        rows = sorted({round(card.box.bottom) for card in sheet.cards}, reverse=True)
        yield from ((HAT - rows.index(round(card.box.bottom)), card) for card in sheet.cards)


def assert_joined(lower, upper):
    """The pictures meet along at least 1.5 mm on each side of the middle."""
    for side in np.split(lower.seams[1] & upper.seams[0], 2):
        assert side.sum() >= 1.5 * DOTS, (lower, upper)


def test_the_dice_game_has_each_part_once_for_each_roll(dice_cards):
    assert set(dice_cards) == {(part, pips) for part in range(1, 9) for pips in range(1, 7)}


def test_each_pip_makes_a_card_3_mm_taller(dice_cards):
    for (part, pips), card in dice_cards.items():
        assert card.box.size == (90, dice_cards[part, 1].box.size[1] + 3 * (pips - 1))
    heights = [card.box.size[1] for card in dice_cards.values()]
    assert (min(heights), max(heights)) == (11, 46)


def test_any_dice_card_joins_any_card_of_the_next_round(dice_cards):
    for (part, _), card in dice_cards.items():
        assert card.picture.bottom == pytest.approx(0, abs=0.15)
        assert card.picture.top == pytest.approx(card.box.size[1], abs=0.15)
        for pips in range(1, 7) if part < 8 else ():
            assert_joined(card, dice_cards[part + 1, pips])


def test_the_round_is_on_the_left_and_the_pips_are_on_the_right(sheets):
    sheet = sheets(*DICE)[0]
    text = sheet.page.get_textpage()
    for card in sheet.cards:
        left = card.box._replace(right=card.box.left + 15)
        right = card.box._replace(left=card.box.right - 15)
        assert "round" in text.get_text_bounded(*(edge * MM for edge in left))
        assert sum(map(right.holds, sheet.pips)) == card.pips


@pytest.mark.parametrize(
    ("flags", "game", "count"),
    [
        ((), SixPileGame(), 3),
        (("--players", "6", "--sizes", "5"), SixPileGame(sizes=5), 3),
        (("--players", "1", "--sizes", "4", "--deck", "normal"), CardGame(1, sizes=4), 3),
        (("--players", "1", "--sizes", "2", "--deck", "double"), CardGame(2, sizes=2), 6),
    ],
)
def test_the_deck_is_the_handhelds(printed, sheets, flags, game, count):
    deck, sizes = list(size_cards(sheets(*CARDS, *flags))), game.sizes
    assert Counter((part, card.stars) for part, card in deck) == {
        (part_of(card), size_of(card)): copies for card, copies in enumerate(game.deck()) if copies
    }
    assert {card.box.size for _, card in deck} == {(42, 31)}  # or the pile would give them away
    assert all(card.text == str(card.stars) for _, card in deck)
    rules, *others = printed(*CARDS, *flags)
    assert f"with {len(deck)} cards" in words_on(rules)
    assert len(others) == 1 + 2 * count

    kinds = {(part, card.stars): card for part, card in deck}
    for (part, size), card in kinds.items():
        assert card.picture.bottom == pytest.approx(0, abs=0.15)
        if (part, size - 1) in kinds:
            wider, taller = np.subtract(card.picture.size, kinds[part, size - 1].picture.size)
            assert wider > 1
            assert taller == pytest.approx(12 / sizes, abs=0.3)
        for fitting in range(1, size + 1) if part < 5 else ():
            if (part + 1, fitting) in kinds:
                assert_joined(card, kinds[part + 1, fitting])


@pytest.mark.parametrize("paper", ["A4", "letter"])
def test_each_back_names_its_cards_part_when_the_sheet_turns_on_its_long_edge(printed, paper):
    pages = printed("--paper", paper)
    behind = Counter()
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        if ", sheet " not in words_on(front):
            assert ", sheet " not in words_on(back)
            continue
        width, text = front.get_width() / MM, back.get_textpage()
        cards = Sheet(front).cards
        hats = min(card.box.left for card in cards)
        for card in cards:
            mirrored = card.box._replace(left=width - card.box.right, right=width - card.box.left)
            words = text.get_text_bounded(*(edge * MM for edge in mirrored)).split()
            if card.pips:
                assert words[0] == card.text.removeprefix("round")
            else:
                assert words == [PARTS[HAT - round((card.box.left - hats) / 31)]]
            behind["dice" if card.pips else "cards"] += 1
    assert behind == {"dice": 48, "cards": 102}


def test_one_sided_leaves_out_the_backs(printed):
    pages = printed(*CARDS, "--deck", "normal", "--players", "1", "--one-sided")
    assert [", sheet " in words_on(page) for page in pages] == [False, True, True, True]


def test_the_bell_hangs_as_high_as_a_clown_of_31_pips(printed, dice_cards):
    pips = [4] * 7 + [3]
    height = sum(dice_cards[part + 1, count].box.size[1] for part, count in enumerate(pips))
    paths = printed(*DICE)[1].get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=1)
    assert max(Box.around(path).size[1] for path in paths) == pytest.approx(height, abs=0.4)


@pytest.mark.parametrize("game", [DICE, CARDS])
def test_every_cut_has_two_marks_that_touch_no_card(sheets, game):
    for sheet in sheets(*game):
        boxes = [card.box for card in sheet.cards]
        assert not any(a.holds(b) or b.holds(a) for a, b in combinations(boxes, 2))
        marks = [line for line in sheet.lines if not any(box.holds(line) for box in boxes)]
        for box in boxes:
            for x in (box.left, box.right):
                ys = [mark.top for mark in marks if abs(mark.left - x) + abs(mark.right - x) < 0.1]
                assert min(ys) < box.bottom and max(ys) > box.top
            for y in (box.bottom, box.top):
                xs = [mark.left for mark in marks if abs(mark.bottom - y) + abs(mark.top - y) < 0.1]
                assert min(xs) < box.left and max(xs) > box.right


@pytest.mark.parametrize(("paper", "size"), [("A4", [210, 297]), ("letter", [215.9, 279.4])])
def test_all_lies_within_a_printers_margins(printed, paper, size):
    pages = printed("--paper", paper)
    assert len(pages) == 16
    for page in pages:
        width, height = (side / MM for side in page.get_size())
        assert [width, height] == pytest.approx(size)
        for box in map(Box.around, page.get_objects(max_depth=1)):
            assert min(box.left, box.bottom, width - box.right, height - box.top) > 6.4


def test_each_game_has_one_page_of_rules_with_pictures_and_no_bitmap(printed):
    pages = printed("--paper", "A4")
    rules = [page for page in pages if "unofficial" in words_on(page)]
    titles = ["The dice game", "Together", "Six piles", "One pile"]
    for page, title in zip(rules, titles, strict=True):
        assert words_on(page).startswith(title)
        things = list(page.get_objects(max_depth=1))
        assert sum(thing.type == raw.FPDF_PAGEOBJ_FORM for thing in things) > 20
        assert not re.search(r"\b(printed|ours)\b", words_on(page))
        texts = [Box.around(thing) for thing in things if thing.type == raw.FPDF_PAGEOBJ_TEXT]
        assert not any(a.holds(b) for a, b in combinations(texts, 2))
    assert not any(list(page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])) for page in pages)


def test_the_outline_version_has_the_same_cards_and_no_colour(printed, sheets):
    for plain, coloured in zip(sheets(*DICE, "--outline"), sheets(*DICE), strict=True):
        assert plain.cards == coloured.cards
        assert plain.inked_share() < 0.05
        assert plain.inked_share() < coloured.inked_share() < 0.12
    for page in printed(*DICE, "--outline"):
        assert not np.ptp(page.render().to_numpy()[..., :3], axis=2).any()


def refusal(capsys, *arguments):
    assert main(["print", *map(str, arguments)]) == 1
    out, err = capsys.readouterr()
    (line,) = err.splitlines()
    assert not out
    return line


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--players", "7"), "players .* 1 to 6"),
        (("--players", "0"), "players .* 1 to 6"),
        (("--sizes", "6"), "sizes .* 2 to 5"),
        ((*DICE, "--sizes", "1"), "sizes .* 2 to 5"),
    ],
)
def test_a_game_that_does_not_exist_gets_one_line(tmp_path, capsys, flags, cause):
    assert re.search(cause, refusal(capsys, tmp_path / "clown.pdf", *flags))
    assert not list(tmp_path.iterdir())


def test_it_replaces_only_its_own_pdf(tmp_path, capsys):
    out = tmp_path / "clown.pdf"
    for flags, pages in ((CARDS, 8), ((*DICE, "--one-sided"), 5)):
        assert main(["print", str(out), *flags]) == 0
        assert len(pdfium.PdfDocument(out.read_bytes())) == pages
    letter = pdfium.PdfDocument.new()
    letter.new_page(100, 100)
    letter.save(out)
    for other in (out.read_bytes(), b"shopping list"):
        out.write_bytes(other)
        assert "will not replace" in refusal(capsys, out, *DICE)
        assert out.read_bytes() == other
    assert list(tmp_path.iterdir()) == [out]


@pytest.mark.parametrize("library", ["reportlab", "contourpy"])
def test_without_the_extra_it_says_how_to_install_it(tmp_path, library):
    program = f"""
import sys
sys.path.insert(0, {str(SOURCES / "desktop")!r})
sys.modules[{library!r}] = None
from clown_handheld.cli import main
sys.exit(main(["print", "clown.pdf"]))
"""
    run = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True)
    (line,) = run.stderr.decode().splitlines()
    assert (run.returncode, run.stdout, list(tmp_path.iterdir())) == (1, b"", [])
    assert line.endswith('pip install ".[print]"')
