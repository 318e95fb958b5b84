"""Getting MicroPython, from a stand-in for npm."""

import hashlib
import io
import tarfile

import pytest

from clown_handheld.cli import main
from clown_handheld.web import runtime


@pytest.fixture
def npm(tmp_path, monkeypatch):
    """Takes the stand-in's shell script. The cache begins empty."""
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(runtime.sysconfig, "get_path", lambda _: str(tmp_path))
    monkeypatch.setattr(runtime.platformdirs, "user_cache_path", lambda _: tmp_path / "cache")

    def make(script):
        (tmp_path / "npm").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "npm").chmod(0o755)

    return make


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (None, 'pip install ".[web]"'),
        ("echo 'npm warn old\nnpm error code ENOTFOUND\nmore' >&2; exit 1", "once: npm error code"),
        ("echo other >package.tgz", "wrong checksum"),
    ],
)
def test_a_failure_is_one_line_and_leaves_nothing(npm, tmp_path, capsys, script, cause):
    if script:
        npm(script)
    assert main(["web", str(tmp_path / "clown.html")]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert {path.name for path in tmp_path.rglob("*")} <= {"npm", "cache"}


def test_it_is_fetched_once_and_again_if_damaged(npm, tmp_path, monkeypatch):
    package = tmp_path / "made.tgz"
    with tarfile.open(package, "w:gz") as tar:
        for suffix in ("mjs", "wasm"):
            member = tarfile.TarInfo(f"package/micropython.{suffix}")
            member.size = len(suffix)
            tar.addfile(member, io.BytesIO(suffix.encode()))
    monkeypatch.setattr(runtime, "SHA256", hashlib.sha256(package.read_bytes()).hexdigest())
    npm(f"/bin/cp '{package}' . && echo >>'{tmp_path}/calls'")

    assert runtime.load_runtime() == runtime.load_runtime() == ("mjs", b"wasm")
    assert (tmp_path / "calls").read_text() == "\n"
    next((tmp_path / "cache").iterdir()).write_bytes(b"cut")
    assert runtime.load_runtime() == ("mjs", b"wasm")
    assert (tmp_path / "calls").read_text() == "\n\n"
