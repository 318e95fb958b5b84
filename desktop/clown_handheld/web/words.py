"""The page's own texts, in the toy's languages. A language is one file in words/."""

from pathlib import Path

_FOLDER = Path(__file__).with_name("words")


def read_words() -> dict[str, dict[str, str]]:
    """Return each language's texts by their keys."""
    return {path.stem: _read(path) for path in sorted(_FOLDER.glob("*.txt"))}


def _read(path: Path) -> dict[str, str]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return dict(line.split(" = ", 1) for line in lines if line and not line.startswith("#"))
