"""The grown-ups' corner, in Chromium."""

import base64
import io

import numpy as np
import pypdfium2
import pytest
from browsing import OLD_SAVE, player_of, storing
from PIL import Image

from clown_handheld.script import tour
from clown_handheld.web.rules import RULES
from clown_handheld.web.zips import offers, zips_for

READ_LINK = """async link => {
  const bytes = new Uint8Array(await (await fetch(link.href)).arrayBuffer());
  return btoa(Array.from(bytes, byte => String.fromCharCode(byte)).join(""));
}"""


def corner_of(tab):
    tab.page.click("#grown-ups")
    tab.page.locator(".topic").evaluate_all("topics => topics.forEach(each => each.open = true)")
    return tab.page


def downloaded(page, name):
    with page.expect_download() as download:
        page.get_by_role("link", name=name).click()
    return download.value.suggested_filename, download.value.path().read_bytes()


def load(page, name, data):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Load a file").click()
    chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})


def test_it_stops_the_toy_and_has_the_rules_and_the_licences(open_tab):
    page = corner_of(open_tab())
    assert page.evaluate("timers.size") == 0
    moments = [moment for steps in RULES.values() for moment in steps.values()]
    widths = page.locator("figure img").evaluate_all("p => p.map(p => p.naturalWidth)")
    assert widths == [240] * len(moments)
    assert sum(map(bool, page.locator("figcaption").all_inner_texts())) == len(moments)
    licences = page.locator("#licences details").all_text_contents()
    for name in ("MicroPython", "Terminus", "clown", "adafruit_display_text"):
        assert any(text.startswith(name) and "Copyright" in text for text in licences), name
    page.get_by_role("button", name="Back").click()
    page.wait_for_function("() => timers.size")
    page.keyboard.down("Space")
    assert page.locator("[data-button=A].down").count() == 1


def test_it_speaks_the_browsers_language_at_first_and_then_the_toys(open_tab):
    tab = open_tab("Object.defineProperty(navigator, 'languages', { value: ['nl', 'de-AT'] })")
    page = corner_of(tab)
    assert page.inner_text("h1") == "Für Erwachsene"
    page.get_by_label("Sprache").select_option("es")
    tab.reload()
    assert page.text_content("h1") == "Para adultos"
    player = player_of(tab)
    player.until_asked()
    tour.change_settings(player, "language")
    assert page.text_content("h1") == "Pour les adultes"


def test_each_choice_of_board_and_kit_offers_its_zip(open_tab):
    """Only one is downloaded, as Chromium drops the eleventh download in a second."""
    page, offered = corner_of(open_tab()), offers()
    zips, link = zips_for(offered), page.get_by_role("link", name="Download its zip")
    assert page.locator("#board option").count() == len({offer.board_id for offer in offered})
    for offer in {offer.kit or offer.zip: offer for offer in offered}.values():
        page.get_by_label("My board").select_option(offer.board_id)
        assert page.is_visible("#kit") == page.is_visible("#kit-line") == bool(offer.kit)
        if offer.kit:
            page.get_by_label("Its display").select_option(label=offer.display)
            assert page.inner_text("#kit-line") == f'CLOWN_KIT = "{offer.kit}"'
        assert f"/{offer.zip.removesuffix('.zip')}/" in page.inner_text("#mac-line")
        assert base64.b64decode(link.evaluate(READ_LINK)) == zips[offer.zip]
    assert downloaded(page, "Download its zip") == (offer.zip, zips[offer.zip])


def test_a_clown_is_saved_in_colour_or_as_lines_and_printed_large(open_tab):
    tab = open_tab(storing(OLD_SAVE), "print = () => (globalThis.printed = true)")
    page = corner_of(tab)
    assert page.locator("#shelf button").count() == tab.status()["gallery"] > 0
    page.get_by_role("button", name="Clown 1", exact=True).click()
    small = page.locator("#shelf canvas").first.evaluate("canvas => canvas.toDataURL()")
    small = Image.open(io.BytesIO(base64.b64decode(small.partition(",")[2])))
    drawn = {colour[:3] for count, colour in small.getcolors() if colour[3] and count > 20}

    def colours():
        picture = Image.open(io.BytesIO(downloaded(page, "Save the picture")[1]))
        assert picture.size == (8 * small.width, 8 * small.height)
        return {colour for _, colour in picture.convert("RGB").getcolors()}

    assert len(drawn) > 4 and drawn <= colours()
    page.get_by_label("To colour in").check()
    assert all(colour == (255, 255, 255) or max(colour) < 60 for colour in colours())

    page.get_by_role("button", name="Print").click()
    assert page.evaluate("printed")
    for paper in ("A4", "Letter"):
        (sheet,) = pypdfium2.PdfDocument(page.pdf(format=paper))
        assert sheet.get_textpage().get_text_range() == ""
        inked = np.flatnonzero((sheet.render().to_numpy() < 128).any(axis=(1, 2)))
        assert inked[-1] - inked[0] > 0.7 * sheet.get_height()


def test_the_familys_file_brings_everything_back(open_tab):
    tab = open_tab(storing(OLD_SAVE))
    before = player_of(tab).until_asked()
    name, saved = downloaded(corner_of(tab), "Save to a file")
    assert name.endswith(".clown")
    tab.page.evaluate("localStorage.clear()")
    tab.close()

    tab = open_tab()
    assert player_of(tab).until_asked()["gallery"] == 0
    with corner_of(tab).expect_navigation():
        load(tab.page, name, saved)
    assert player_of(tab.until_started()).until_asked() == before


def test_clowns_can_be_saved_to_a_file_where_the_browser_stores_nothing(open_tab):
    tab = open_tab(storing(OLD_SAVE), "Storage.prototype.setItem = () => { throw Error('full') }")
    page = corner_of(tab)
    page.get_by_label("Language").select_option("en")
    name, saved = downloaded(page, "Save to a file")
    page.on("dialog", lambda question: question.accept())
    load(page, name, saved)
    assert "refuses to store" in page.locator("#file-message:not(:empty)").inner_text()


@pytest.mark.parametrize("agrees", [False, True])
def test_a_file_replaces_clowns_only_after_a_question(open_tab, agrees):
    empty = open_tab()
    _, nothing = downloaded(corner_of(empty), "Save to a file")
    empty.page.evaluate("localStorage.clear()")
    empty.close()
    tab = open_tab(storing(OLD_SAVE))
    page, clowns, asked = corner_of(tab), tab.status()["gallery"], []

    def answer(question):
        asked.append(question.message)
        (question.accept if agrees else question.dismiss)()

    page.on("dialog", answer)
    with page.expect_navigation() if agrees else page.expect_event("dialog"):
        load(page, "new.clown", nothing)
    tab.reload()
    assert f"new.clown holds 0 clowns. They will replace the {clowns} " in asked[0]
    assert tab.status()["gallery"] == (0 if agrees else clowns)


def test_a_wrong_damaged_or_huge_file_is_refused_by_name_and_changes_nothing(open_tab):
    page = corner_of(open_tab(storing(OLD_SAVE)))
    _, saved = downloaded(page, "Save to a file")
    stored = page.evaluate("localStorage['clown.nvm']")
    for name, data, cause in (
        ("<b>letter.txt", b"Dear granny", "not a file of clowns"),
        ("empty.clown", b"", "not a file of clowns"),
        ("mark.clown", saved[:4], "damaged"),
        ("cut.clown", saved[:-1], "damaged"),
        ("flipped.clown", saved[:30] + bytes([saved[30] ^ 1]) + saved[31:], "damaged"),
        ("future.clown", saved[:4] + b"\x63" + saved[5:], "newer Clown"),
        ("film.mp4", saved + bytes(5_000_000), "too large"),
    ):
        load(page, name, data)
        assert cause in page.locator("#file-message", has_text=name).inner_text()
    assert page.evaluate("localStorage['clown.nvm']") == stored
