"""MicroPython's WebAssembly build. npm fetches it once, from wherever the PC's npm is set to."""

import hashlib
import io
import os
import shutil
import subprocess
import sysconfig
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import platformdirs

from .. import ClownError

VERSION = "1.29.0-6"
PACKAGE = f"@micropython/micropython-webassembly-pyscript@{VERSION}"
SHA256 = "416fd43c3ff9c60c871e520cda90e725ad866339b5f59668ef79388330454444"


class Runtime(NamedTuple):
    loader: str
    wasm: bytes


def load_runtime() -> Runtime:
    """Return MicroPython from the user's cache, after fetching it if it is missing or damaged."""
    kept = platformdirs.user_cache_path("clown") / f"micropython-{VERSION}.tgz"
    package = kept.read_bytes() if kept.is_file() else b""
    if not _is_genuine(package):
        package = _fetch(kept)
    with tarfile.open(fileobj=io.BytesIO(package)) as tar:
        files = {member.name: file.read() for member in tar if (file := tar.extractfile(member))}
    return Runtime(files["package/micropython.mjs"].decode(), files["package/micropython.wasm"])


def _is_genuine(package: bytes) -> bool:
    return hashlib.sha256(package).hexdigest() == SHA256


def _fetch(kept: Path) -> bytes:
    command = [_find_npm(), "pack", "--ignore-scripts", "--fetch-retries=0", PACKAGE]
    kept.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=kept.parent) as folder:
        npm = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
        fetched = next(Path(folder).glob("*.tgz"), None)
        if not fetched:
            said = [line for line in npm.stderr.splitlines() if "err" in line.lower()]
            cause = said[0] if said else f"status {npm.returncode}"
            raise ClownError(f"cannot fetch MicroPython, which needs the internet once: {cause}")
        package = fetched.read_bytes()
        if not _is_genuine(package):
            raise ClownError(f"npm fetched a {PACKAGE} with the wrong checksum; check its registry")
        fetched.replace(kept)
    return package


def _find_npm() -> str:
    """Find the PC's own npm, or else the one that the extra puts beside this Python."""
    path = os.pathsep.join([*os.get_exec_path(), sysconfig.get_path("scripts")])
    if not (npm := shutil.which("npm", path=path)):
        raise ClownError('fetching MicroPython needs npm; in the clone, run: pip install ".[web]"')
    return npm
