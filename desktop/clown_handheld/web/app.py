"""The page as an app for any static host: with icons, a manifest and a service worker."""

import hashlib
import json
from pathlib import Path

from .. import ClownError
from ..outfile import starting_with, write_file
from .page import PAGE, build_page, filled
from .pictures import icon, png

# But for the page, each name starts with "clown", so that the app can share a folder.
_INDEX, _MANIFEST, _WORKER = "index.html", "clown.webmanifest", "clown-worker.js"
_ICONS = {side: f"clown-{side}.png" for side in (192, 512)}
_NIGHT = "#141030"
_LINKS = f"""<link rel="manifest" href="{_MANIFEST}" data-worker="{_WORKER}">
<link rel="apple-touch-icon" href="{_ICONS[192]}">"""
_POLICY = " 'self'; manifest-src 'self'; worker-src 'self'"  # It goes on from the page's img-src.
_OURS = starting_with(
    rb'\x89PNG.{0,99}Software\0Clown|\{\s+"name": "Clown"|// Clown\'s service worker',
    "a file of Clown's",
)


def write_app(folder: Path) -> None:
    """Write the app. The worker comes last, as a change in it makes browsers fetch the rest."""
    files = {_INDEX: build_page(_LINKS, _POLICY), _MANIFEST: _manifest()}
    files |= {name: png(icon(side)) for side, name in _ICONS.items()}
    version = hashlib.sha256(b"".join(files.values())).hexdigest()[:16]
    files[_WORKER] = filled("worker.js", version=version, files=json.dumps([*files])).encode()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise ClownError(f"cannot make the folder {folder}: {error.strerror}") from error
    for name, data in files.items():
        write_file(folder / name, data, PAGE if name == _INDEX else _OURS)


def _manifest() -> bytes:
    manifest = {
        "name": "Clown",
        "start_url": _INDEX,
        "scope": "./",
        "display": "standalone",
        "background_color": _NIGHT,
        "theme_color": _NIGHT,
        "icons": [
            {"src": name, "sizes": f"{side}x{side}", "type": "image/png", "purpose": "any maskable"}
            for side, name in _ICONS.items()
        ],
    }
    return json.dumps(manifest, indent=2).encode()
