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
analogio audiocore audioio board busdisplay busio digitalio displayio fourwire keypad
microcontroller neopixel_write pwmio i2cdisplaybus storage alarm
"""
BUILT_IN = "array collections.abc micropython nvm os struct sys traceback typing"
GAME = "engine clown.anatomy clown.play clown.seats clown.notices"
STAGE = f"{FOR_DRAWING} clown.anatomy clown.graphics clown.runtime clown.stage hardware.device"
WIDGETS = f"{GAME} {STAGE} clown.backstage clown.widgets clown.session"
# What each layer may import, besides itself and BUILT_IN. The first that matches counts.
LAYERS = {
    "code": "clown.startup.boot hardware.device sysconfig time",
    "hardware": f"{FOR_PINS} supervisor time",
    "clown.runtime.clock": "supervisor hardware",
    "clown.runtime.heap": "gc",
    "clown.runtime.allowance": "gc clown.runtime.heap",
    "clown.runtime": "hardware",
    "clown.graphics": f"{FOR_DRAWING} io zlib",
    "clown.saving": "engine clown.notices hardware.speaker hardware.storage",
    "clown.stage": STAGE,
    "clown.backstage": GAME,
    "clown.widgets": WIDGETS,
    "clown.screens": f"{WIDGETS} clown.saving.reading clown.startup.settings hardware.setup",
    "clown.startup": f"{FOR_DRAWING} clown hardware",
    "clown.app": "clown time",
    "clown.director": "clown.runtime clown.saving clown.session clown.stage",
    "clown": f"{GAME} clown.manifest clown.saving hardware.device",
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


def package_of(module):
    return module if FILES[module].stem == "__init__" else module.rpartition(".")[0]


def named_by(node, package):
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    source = resolve_name("." * node.level + (node.module or ""), package)
    members = (f"{source}.{alias.name}" for alias in node.names)
    return [member if member in FILES else source for member in members]


def imports(module):
    """All that it imports when it runs, inside functions too."""
    nodes = list(ast.parse(FILES[module].read_text(encoding="utf-8")).body)
    while nodes:
        node = nodes.pop()
        if isinstance(node, ast.Import | ast.ImportFrom):
            yield from named_by(node, package_of(module))
        elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
            nodes += ast.iter_child_nodes(node)


@pytest.mark.parametrize("module", FILES)
def test_a_module_imports_only_what_lies_below_it(module):
    if within(module, ["engine"]):
        allowed = ["engine"]
    else:
        layer = next(layer for layer in LAYERS if within(module, [layer]))
        allowed = f"{LAYERS[layer]} {BUILT_IN} {layer if layer != 'clown' else ''}".split()
    assert [name for name in imports(module) if not within(name, allowed)] == []
    assert "simulator" not in FILES[module].read_text(encoding="utf-8").lower()


def leaving():
    """How the names of the modules that leave the heap begin."""
    tree = ast.parse(FILES["clown.runtime.heap"].read_text(encoding="utf-8"))
    lists = [node.value for node in tree.body if ast.unparse(node).startswith("LEAVING")]
    return sum(map(ast.literal_eval, lists), ())


def imports_that_outlive_their_module(source, package):
    """An import inside a function ends with that call, and one for type checkers never runs."""
    found, nodes = [], list(ast.parse(source).body)
    while nodes:
        node = nodes.pop()
        if isinstance(node, ast.Import | ast.ImportFrom):
            found += [name for name in named_by(node, package) if name.startswith(leaving())]
        elif not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            is_for_types = isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
            nodes += [] if is_for_types else ast.iter_child_nodes(node)
    return found


def test_code_that_stays_imports_nothing_that_leaves_the_heap():
    staying = [name for name in FILES if name != "code" and not name.startswith(leaving())]
    broken = [
        f"{FILES[name]} stays in the heap, and imports {imported}, which leaves it"
        for name in staying
        for imported in imports_that_outlive_their_module(FILES[name].read_text(), package_of(name))
    ]
    assert broken == []
    innocent = "from ..widgets.cursor import Cursor"
    assert imports_that_outlive_their_module(innocent, "clown.stage") == ["clown.widgets.cursor"]


def test_the_rules_import_nothing_that_leaves_before_they_do():
    for name in (name for name in FILES if within(name, ["engine", "clown.play"])):
        kept = imports_that_outlive_their_module(FILES[name].read_text(), package_of(name))
        assert within(name, ["engine.unpacking"]) or not any("unpacking" in each for each in kept)


def test_no_imports_form_a_cycle():
    graph = {module: set(imports(module)) for module in FILES}
    assert len(list(TopologicalSorter(graph).static_order())) > len(FILES)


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
