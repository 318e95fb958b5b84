"""Imports point one way."""

import ast
import subprocess
import sys
from graphlib import TopologicalSorter
from importlib.util import resolve_name

import pytest

from clown_handheld import SOURCES

FOR_DRAWING = "busdisplay displayio bitmaptools terminalio vectorio adafruit_display_text"
FOR_PINS = """
alarm analogio audiocore audioio board busdisplay busio digitalio displayio fourwire keypad
microcontroller neopixel_write pwmio i2cdisplaybus
"""
BUILT_IN = "array collections.abc micropython nvm os struct sys traceback typing zlib"
GAME = "engine clown.gallery clown.play clown.variants"
PARTS = f"{GAME} {FOR_DRAWING} clown.graphics clown.runtime clown.widgets hardware.device"
# What each layer may import, besides itself and BUILT_IN. The first that matches counts.
LAYERS = {
    "code": "clown.boot hardware.device sysconfig time",
    "hardware": f"{FOR_PINS} supervisor time",
    "clown.runtime.clock": "supervisor",
    "clown.runtime.heap": "gc",
    "clown.runtime": "hardware",
    "clown.graphics": FOR_DRAWING,
    "clown.widgets": PARTS,
    "clown.screens": f"{PARTS} clown.session clown.settings",
    "clown.app": f"{PARTS} clown.session clown.status time",
    "clown.boot": "clown hardware.device",
    "clown": f"{GAME} clown.save clown.status hardware.chip hardware.device",
}
PATHS = [SOURCES / "code.py"] + [
    path for top in ("engine", "hardware", "lib/clown") for path in (SOURCES / top).rglob("*.py")
]
FILES = {
    ".".join(path.relative_to(SOURCES).with_suffix("").parts)
    .removeprefix("lib.")
    .removesuffix(".__init__"): path
    for path in PATHS
}


def within(name, places):
    return any(f"{name}.".startswith(f"{place}.") for place in places)


def imports(module):
    """Those for type checkers too."""
    path = FILES[module]
    package = module if path.stem == "__init__" else module.rpartition(".")[0]
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            members = (f"{source}.{alias.name}" for alias in node.names)
            yield from (member if member in FILES else source for member in members)


@pytest.mark.parametrize("module", FILES)
def test_a_module_imports_only_what_lies_below_it(module):
    if within(module, ["engine"]):
        allowed = ["engine"]
    else:
        layer = next(layer for layer in LAYERS if within(module, [layer]))
        allowed = f"{LAYERS[layer]} {BUILT_IN} {layer if layer != 'clown' else ''}".split()
    assert [name for name in imports(module) if not within(name, allowed)] == []
    assert "simulator" not in FILES[module].read_text(encoding="utf-8").lower()


def test_no_imports_form_a_cycle():
    graph = {module: set(imports(module)) for module in FILES}
    assert len(list(TopologicalSorter(graph).static_order())) > len(FILES)


@pytest.mark.parametrize("module", [name for name in FILES if name.startswith("clown.screens.")])
def test_a_screen_is_a_coroutine_that_gets_what_it_names(module):
    tree = ast.parse(FILES[module].read_text(encoding="utf-8"))
    (run,) = [node for node in tree.body if getattr(node, "name", "") == "run"]
    (needs,) = [node.value for node in tree.body if ast.unparse(node).startswith("NEEDS =")]
    assert isinstance(run, ast.AsyncFunctionDef)
    assert ast.literal_eval(needs) == tuple(argument.arg for argument in run.args.args)
    used = {node.id for node in ast.walk(run) if isinstance(node, ast.Name)}
    assert set(ast.literal_eval(needs)) <= used


@pytest.mark.parametrize("arguments", [["-c", "import pdb, code; code.interact"], ["-m", "code"]])
def test_standard_tools_work_beside_code_py(arguments):
    command = [sys.executable, *arguments]
    ended = subprocess.run(command, cwd=SOURCES, input=b"", capture_output=True, timeout=60)
    assert (ended.returncode, b"Clown" in ended.stdout) == (0, False)


def test_the_drive_deletes_no_attribute():
    """MicroPython leaves the value in the instance's table, where the collector still sees it."""
    for file in PATHS:
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            deletes = isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Del)
            assert not deletes, f"{file}:{node.lineno}"
