"""Each zip that the page offers starts, as it is, on MicroPython."""

import io
import shutil
import zipfile

import pytest

from clown_handheld.boards import KITS, SUPPORTED, board_facts
from clown_handheld.drive.manifest import MANIFEST, digest, read_manifest
from clown_handheld.script.player import Player
from clown_handheld.simulator import micropython
from clown_handheld.web.zips import ANY_BOARD, offers, zips_for

OFFERS = offers()
WITHOUT_PROFILE = "pajenicko_picopad"
ONE_FOR_EACH_ZIP = [
    offer for offer in OFFERS if offer.zip != ANY_BOARD or offer.board_id == WITHOUT_PROFILE
]


def test_it_offers_each_profile_each_kit_and_boards_that_need_neither():
    assert {offer.board_id for offer in ONE_FOR_EACH_ZIP} == {*SUPPORTED, WITHOUT_PROFILE}
    kits = [offer.kit for offer in OFFERS if offer.board_id == "raspberry_pi_pico"]
    assert (kits[0], set(kits)) == ("pico-lcd-1.3", set(KITS))


@pytest.mark.skipif(not shutil.which("micropython"), reason="needs MicroPython")
@pytest.mark.parametrize("offer", ONE_FOR_EACH_ZIP, ids=lambda offer: offer.zip)
def test_a_zip_starts_a_game_with_no_settings(offer, monkeypatch):
    with zipfile.ZipFile(io.BytesIO(zips_for([offer])[offer.zip])) as unpacked:
        files = {name: unpacked.read(name) for name in unpacked.namelist()}
    assert "settings.toml" not in files
    listed = read_manifest(files[MANIFEST])
    assert all(digest(files[path]) == listed[path] for path in listed)

    as_built = board_facts(offer.board_id, f"CLOWN_KIT = {offer.kit}".encode() * bool(offer.kit))
    monkeypatch.setattr(micropython, "board_facts", lambda *_: as_built)
    with micropython.MicroPython(offer.board_id, heap_kib=None, files=files) as board:
        player = Player(board)
        if offer.zip == ANY_BOARD:  # It first asks for a press of the button.
            player.until(lambda status: status.get("screen") == "button")
            board.wait(1000)
            board.press("A")
            player.until(lambda status: status["screen"] == "title")
        status = player.start()
    assert (status["screen"], status["notices"]) == ("dice", [])
