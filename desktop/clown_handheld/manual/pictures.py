"""`clown pictures`: records the manual's animation and screenshots from the simulator."""

import io
from pathlib import Path

from PIL import Image

from ..art.gags import GAGS
from ..boards import SUPPORTED
from ..outfile import starting_with, write_file
from ..script.player import Player
from ..simulator.simulator import Simulator
from .circus import all_acts
from .rehearsal import joined, strips
from .wiring_diagram import wiring_diagram

_ZOOM = 3
_GIF_FRAME_MS = 60
_KINDS = {
    ".gif": starting_with(b"GIF8", "a GIF"),
    ".png": starting_with(b"\x89PNG", "a PNG"),
    ".svg": starting_with(b"<svg ", "an SVG"),
}


def record_all(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    _record_a_game(folder / "game.gif")
    pictures = _dice_guide() | _card_guide() | _speed_guide() | _dressing_room()
    pictures |= _together_guide()
    for name, picture in pictures.items():
        _save(_enlarged(picture, 2), folder / f"{name}.png", optimize=True)
    for index, board in enumerate(SUPPORTED):
        _save(_late_in_a_game(board, players=2 + index % 5), folder / f"{board}.png", optimize=True)
    gags = [gag for gag in GAGS if gag.name in ("egg", "bird", "pie")]
    _save(
        joined([row[:8] for row in strips(gags, "pybadge")], 1), folder / "gags.png", optimize=True
    )
    _save(all_acts(), folder / "circus.png", optimize=True)
    write_file(folder / "pico-wiring.svg", wiring_diagram().encode(), _KINDS[".svg"])


def _save(picture: Image.Image, path: Path, **options: object) -> None:
    encoded = io.BytesIO()
    picture.save(encoded, path.suffix[1:], **options)
    write_file(path, encoded.getvalue(), _KINDS[path.suffix])


def _switch_on(settings: str, board: str = "pybadge", seed: int = 3) -> Simulator:
    lines = "".join(f"CLOWN_{setting}\n" for setting in settings.split())
    return Simulator(board, seed=seed, settings=lines.encode())


def _enlarged(picture: Image.Image, zoom: int) -> Image.Image:
    return picture.resize((picture.width * zoom, picture.height * zoom), Image.Resampling.NEAREST)


def _record_a_game(path: Path) -> None:
    """Two rounds and the finale. It opens on the winner, for viewers that do not animate."""
    with _switch_on("PLAYERS=3") as handheld:
        player = Player(handheld)
        status = player.start()
        while min(map(len, status["figures"])) < 6:
            status = player.press("A")
        frames, waited = [], 0
        while status["screen"] != "winners" or not status["awaits"]:
            waited = waited + 1 if status["awaits"] else 0
            (handheld.down if waited > 10 else handheld.up)("A")
            handheld.wait(_GIF_FRAME_MS)
            frames.append(_enlarged(handheld.screenshot(), _ZOOM))
            status = handheld.status()
    durations = [2500] + [_GIF_FRAME_MS] * len(frames)
    _save(frames[-1], path, save_all=True, append_images=frames, duration=durations, loop=0)


def _dice_guide() -> dict[str, Image.Image]:
    with _switch_on("PLAYERS=3", seed=5) as handheld:
        player = Player(handheld)
        player.until_asked()
        handheld.wait(1200)  # for its visitor
        pictures = {"title": handheld.screenshot()}
        status = player.press("A")
        pictures["players"] = handheld.screenshot()
        while not status["over"] or "steal" not in pictures:
            if status["screen"] == "dice" and 2 < len(status["figures"][0]) < 5:
                pictures["steal" if "B" in status["awaits"] else "roll"] = handheld.screenshot()
            status = player.press("A")
        return pictures | {"winner": handheld.screenshot()}


def _together_guide() -> dict[str, Image.Image]:
    with _switch_on("GAME=together PLAYERS=3") as handheld:
        player = Player(handheld)
        status, pictures = player.start(), {}
        while not status["over"]:
            before, status = status, player.press("A")
            if status["figures"] == before["figures"]:  # The roll was low.
                pictures["helping"] = handheld.screenshot()
        return pictures | {"bell": handheld.screenshot()}


def _card_guide() -> dict[str, Image.Image]:
    pictures = {}
    with _switch_on("GAME=cards ROUNDS=2 DECK=double") as handheld:
        player = Player(handheld)
        status = player.start()
        while status["screen"] == "cards":
            if len(status["figures"][status["seat"]]) <= 2:
                pictures["place" if "B" in status["awaits"] else "turn"] = handheld.screenshot()
            status = player.press("A")
        pictures["totals"] = handheld.screenshot()
    with _switch_on("GAME=cards PLAYERS=1 PACE=learn") as handheld:
        player = Player(handheld)
        status = player.start()
        while len(status["figures"][0]) < 2 or "B" not in status["awaits"]:
            status = player.press("A")
        pictures["six-piles"] = handheld.screenshot()
    return pictures


def _speed_guide() -> dict[str, Image.Image]:
    with _switch_on("GAME=speed") as handheld:
        player = Player(handheld)
        status = player.start()
        while sum(map(len, status["figures"])) < 5:
            status = player.answer(status)
        handheld.wait(1600)
        return {"speed": handheld.screenshot()}


def _dressing_room() -> dict[str, Image.Image]:
    with _switch_on("") as handheld:
        player = Player(handheld)
        player.start()
        player.finish()
        player.until_asked()
        player.press("B")
        player.choose("dressing")
        player.pick("paint", "hat", "chest", "chest", "gallery", "chest")
        dressing = handheld.screenshot()
        player.pick("leave")
        player.choose("gallery")
        handheld.wait(500)
        gallery = handheld.screenshot()
        player.pick("album")
        return {"dressing": dressing, "gallery": gallery, "album": handheld.screenshot()}


def _late_in_a_game(board: str, players: int) -> Image.Image:
    with _switch_on(f"PLAYERS={players}", board) as handheld:
        player = Player(handheld)
        status = player.start()
        while max(map(len, status["figures"])) < 8:
            status = player.press("A")
        return handheld.screenshot()
