"""The parts of the grown-ups' corner that come from the game itself: pictures, boards, licences."""

import base64
import html
import io
import re
from collections.abc import Callable
from importlib.metadata import distribution
from pathlib import Path

from PIL import Image

from .. import ClownError
from ..art.menu import logo
from ..art.preview import to_image
from ..boards import BOARDS, SUPPORTED
from ..script.handheld import Status
from ..script.player import Player
from ..simulator.simulator import Simulator
from .runtime import VERSION

_MOST_MOVES = 500
_LICENCES = "lib/clown/licences/"
_RUNTIME_NOTICES = """MIT License

MicroPython and micropython-lib: Copyright (c) Damien P. George and contributors
Emscripten, which built it: Copyright (c) the Emscripten authors
musl, its C library: Copyright (c) Rich Felker and contributors

"""


def _parts(status: Status) -> int:
    return len(status["figures"][status["seat"] or 0])


# For each game: its settings, and the first question at which each picture is taken.
_SCENES: dict[str, dict[str, Callable[[Status], bool]]] = {
    "GAME=dice PLAYERS=3": {
        "roll": lambda status: _parts(status) >= 4 and "B" not in status["awaits"],
        "steal": lambda status: _parts(status) >= 2 and "B" in status["awaits"],
        "winner": lambda status: status["over"],
    },
    "GAME=cards DECK=double": {
        "place": lambda status: _parts(status) >= 3,
        "finished": lambda status: status["over"],
    },
    "GAME=speed": {"speed": lambda status: _parts(status) >= 2},
}


def pictures() -> dict[str, str]:
    """As data URLs: the mascot's face, and moments of games that the simulator plays."""
    face = logo(34, 48)[2]
    icon = to_image(face)
    icon.putalpha(Image.fromarray(face.ink))
    found = {"face": icon}
    for settings, scenes in _SCENES.items():
        found |= _shoot(settings, scenes)
    return {name: _data_url(picture) for name, picture in found.items()}


def board_options() -> str:
    names = sorted((BOARDS[board]["name"], board) for board in SUPPORTED)
    return "".join(f'<option value="{board}">{html.escape(name)}</option>' for name, board in names)


def licences(drive: dict[str, bytes]) -> str:
    """Of MicroPython, the font, and all that a drive holds."""
    texts = {
        path.removeprefix(_LICENCES).removesuffix(".txt"): data.decode()
        for path, data in drive.items()
        if path.startswith(_LICENCES)
    }
    terms = texts["clown"][texts["clown"].index("Permission") :]  # npm's package has no text
    texts[f"MicroPython {VERSION}"] = _RUNTIME_NOTICES + terms
    texts["Terminus Font"] = _font_notice()
    return "".join(
        f"<details><summary>{html.escape(name)}</summary><pre>{html.escape(text)}</pre></details>"
        for name, text in texts.items()
    )


def _font_notice() -> str:
    font = distribution("adafruit-blinka-displayio").locate_file("displayio/resources/ter-u12n.bdf")
    notices = re.findall(r'^(?:COPYRIGHT|NOTICE) "(.*)"', Path(str(font)).read_text("utf-8"), re.M)
    return "\n".join([*notices, "https://openfontlicense.org"])


def _shoot(settings: str, scenes: dict[str, Callable[[Status], bool]]) -> dict[str, Image.Image]:
    typed = "".join(f"CLOWN_{setting}\n" for setting in settings.split()).encode()
    shots: dict[str, Image.Image] = {}
    with Simulator("pimoroni_picosystem", seed=3, settings=typed) as handheld:
        player = Player(handheld)
        status = player.start()
        for _ in range(_MOST_MOVES):  # a game that lacks a scene is followed by a rematch
            for name, is_due in scenes.items():
                if name not in shots and is_due(status):
                    shots[name] = handheld.screenshot()
            if len(shots) == len(scenes):
                return shots
            status = player.answer(status)
    raise ClownError(f"no game with {settings} showed all of: {', '.join(scenes)}")


def _data_url(picture: Image.Image) -> str:
    png = io.BytesIO()
    picture.save(png, "PNG", optimize=True)
    return "data:image/png;base64," + base64.b64encode(png.getvalue()).decode()
