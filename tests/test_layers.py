"""Imports point one way."""

import ast

import pytest

from clown_handheld import SOURCES

FIRMWARE_FOR_DRAWING = {
    "busdisplay",
    "displayio",
    "bitmaptools",
    "terminalio",
    "adafruit_display_text",
}
FIRMWARE_FOR_PINS = {
    *("alarm", "analogio", "audiocore", "audioio", "board", "busio", "digitalio", "fourwire"),
    *("keypad", "microcontroller", "neopixel_write", "pwmio", "adafruit_st7789"),
}
BUILT_IN = {"array", "gc", "os", "struct", "supervisor", "sys", "time", "traceback"}
MAY_IMPORT = {
    "code.py": {"clown", "hardware", "time"},
    "engine/*.py": set(),
    "lib/clown/**/*.py": {"engine"} | FIRMWARE_FOR_DRAWING | BUILT_IN,
    "hardware/*.py": {"busdisplay", "displayio"} | FIRMWARE_FOR_PINS | BUILT_IN,
}


def imports(node, depth):
    """What runs on a board; type checkers may look further."""
    if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
        return
    if isinstance(node, ast.Import):
        yield from (alias.name.split(".")[0] for alias in node.names)
    elif isinstance(node, ast.ImportFrom) and not 0 < node.level <= depth:
        yield "." * node.level + (node.module or "").split(".")[0]
    for child in ast.iter_child_nodes(node):
        yield from imports(child, depth)


@pytest.mark.parametrize(("pattern", "allowed"), MAY_IMPORT.items())
def test_a_layer_imports_only_what_lies_below_it(pattern, allowed):
    files = list(SOURCES.glob(pattern))
    assert files
    for file in files:
        source = file.read_text(encoding="utf-8")
        depth = len([part for part in file.relative_to(SOURCES).parent.parts if part != "lib"])
        assert set(imports(ast.parse(source), depth)) <= allowed, file
        assert "simulator" not in source.lower(), file


def test_the_drive_deletes_no_attribute():
    """MicroPython leaves the value in the instance's table, where the collector still sees it."""
    for file in (file for pattern in MAY_IMPORT for file in SOURCES.glob(pattern)):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            deletes = isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Del)
            assert not deletes, f"{file}:{node.lineno}"
