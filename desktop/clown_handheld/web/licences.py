"""The licences of all that the page holds."""

import html
import re
from importlib.metadata import distribution
from pathlib import Path

from .runtime import VERSION

_FOLDER = "lib/clown/licences/"
_RUNTIME_NOTICES = """MIT License

MicroPython and micropython-lib: Copyright (c) Damien P. George and contributors
Emscripten, which built it: Copyright (c) the Emscripten authors
musl, its C library: Copyright (c) Rich Felker and contributors

"""


def licences_html(drive: dict[str, bytes]) -> str:
    """List the licences of MicroPython, of the font, and of all that this drive holds."""
    texts = {
        path.removeprefix(_FOLDER).removesuffix(".txt"): data.decode()
        for path, data in drive.items()
        if path.startswith(_FOLDER)
    }
    # MicroPython's package comes without its licence, whose terms are the same as ours.
    terms = texts["clown"][texts["clown"].index("Permission") :]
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
