import json
import os
import subprocess
import sys

import pytest

from clown_handheld import ClownError
from clown_handheld.emulator import node


@pytest.fixture(autouse=True)
def _forget():
    node.find_rp2040js.cache_clear()
    yield
    node.find_rp2040js.cache_clear()


def test_without_node_js_it_says_so(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(ClownError, match=r"needs Node\.js"):
        node.Node()


@pytest.mark.parametrize("version", [None, "1.0.0", node.RP2040JS])
def test_only_the_right_rp2040js_is_taken(monkeypatch, tmp_path, version):
    (tmp_path / "npm").write_text(f"#!/bin/sh\necho '{tmp_path}'\n")
    (tmp_path / "npm").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    if version:
        (tmp_path / "rp2040js").mkdir()
        (tmp_path / "rp2040js" / "package.json").write_text(json.dumps({"version": version}))
    if version == node.RP2040JS:
        assert node.find_rp2040js() == tmp_path / "rp2040js"
    else:
        with pytest.raises(ClownError, match=f"npm install --global rp2040js@{node.RP2040JS}$"):
            node.find_rp2040js()


@pytest.mark.parametrize("module", ["fatfs", "rp2040py"])
def test_a_missing_extra_gets_one_line(module):
    program = (
        f"import sys; sys.modules['{module}'] = None; from clown_handheld.cli import main;"
        " sys.exit(main(['play', '--firmware', 'x.uf2', '--script', 'steps']))"
    )
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    done = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, env=environment
    )
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert 'pip install ".[emulator]"' in done.stderr
