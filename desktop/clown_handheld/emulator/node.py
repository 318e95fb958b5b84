"""The Node.js process in which the chip runs. Its program lies in chip/."""

import json
import shutil
import subprocess
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from .. import ClownError

RP2040JS = "1.4.3"  # exactly, as chip/traces.mjs reads its source

_PROGRAM = Path(__file__).with_name("chip") / "main.mjs"
# A trace is quick only if all that it calls is inlined.
_V8_FLAGS = [f"--max-inlined-bytecode-size-{limit}=30000" for limit in ("absolute", "cumulative")]


class Node:
    def __init__(self) -> None:
        command = [_program("node"), *_V8_FLAGS, str(_PROGRAM), str(find_rp2040js())]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def ask(self, request: str, *parameters: object) -> Any:
        assert self._process.stdin and self._process.stdout
        with suppress(BrokenPipeError):
            self._process.stdin.write(json.dumps([request, *parameters]).encode() + b"\n")
            self._process.stdin.flush()
        reply = json.loads(self._process.stdout.readline() or '{"error": "Node.js has ended"}')
        if "error" in reply:
            raise ClownError(f"the emulation stopped: {reply['error']}")
        return reply["result"]

    def close(self) -> None:
        self._process.kill()
        self._process.communicate()


@cache
def find_rp2040js() -> Path:
    root = subprocess.run([_program("npm"), "root", "--global"], capture_output=True, text=True)
    folder = Path(root.stdout.strip(), "rp2040js")
    with suppress(OSError):
        if json.loads((folder / "package.json").read_bytes())["version"] == RP2040JS:
            return folder
    raise ClownError(f"the emulator needs rp2040js: npm install --global rp2040js@{RP2040JS}")


def _program(name: str) -> str:
    if not (path := shutil.which(name)):
        raise ClownError(f"the emulator needs Node.js 18 or later, and found no {name} on the PATH")
    return path
