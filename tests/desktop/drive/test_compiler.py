"""Compiling the drive's modules."""

import re
import shutil
import subprocess

import pytest

from clown_handheld import ClownError
from clown_handheld.drive import mpy
from clown_handheld.drive.compiler import compile_module
from clown_handheld.drive.files import drive_files
from clown_handheld.drive.manifest import with_manifest


def test_every_module_but_the_program_is_compiled():
    source, compiled = drive_files(), drive_files(compiled=True)
    assert [path for path in compiled if path.endswith(".py")] == ["code.py"]
    assert {path.replace(".mpy", ".py") for path in compiled} == source.keys()
    assert compiled == with_manifest(compiled)
    for path in (path for path in compiled if path.endswith(".mpy")):
        assert compiled[path].startswith(b"C\x06") and mpy.is_whole(compiled[path]), path
    assert b"/lib/clown/screens/dice.mpy\0" in compiled["lib/clown/screens/dice.mpy"]


@pytest.mark.skipif(not shutil.which("micropython"), reason="needs micropython")
def test_a_compiled_module_s_traceback_names_the_file_the_line_and_the_function(tmp_path):
    code = compile_module("juggle.py", b"def drop():\n    1 / 0\ndrop()\n")
    (tmp_path / "juggle.mpy").write_bytes(b"M" + code[1:])
    run = subprocess.run(["micropython", "-c", "import juggle"], cwd=tmp_path, capture_output=True)
    assert re.search(rb'"juggle.py", line 2, in drop', run.stdout + run.stderr)


def test_a_module_that_does_not_compile_is_named():
    with pytest.raises(ClownError, match=r"cannot compile juggle\.py: .*line 2 SyntaxError"):
        compile_module("juggle.py", b"\nballs = )\n")


def test_a_compiled_file_is_whole_only_at_its_full_length():
    code = compile_module("a.py", b"x = (1.5, b'b', 10**20, ..., 'a text' * 9)\nf = lambda: x\n")
    lengths = [n for n in range(len(code) + 9) if mpy.is_whole((code + bytes(9))[:n])]
    assert lengths == [len(code)]
