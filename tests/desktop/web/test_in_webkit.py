"""The app in WebKitGTK, which has Safari's engine. Playwright cannot drive it; WebDriver does."""

import base64
import json
import os
import shutil
import signal
import socket
import subprocess
import time
import urllib.request

import pytest
from browsing import OLD_SAVE, PATIENCE_MS

DRIVER = ["xvfb-run", "-a", "WebKitWebDriver"]
ASKED = "globalThis.clown?.snapshot()?.awaits.length"
ELEMENT = "element-6066-11e4-a52e-4f735466cecf"  # the standard's key for an element


class WebKit:
    def __init__(self, port):
        self._url = f"http://127.0.0.1:{port}/session"
        self._send = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
        self._url += "/" + until(self._start_session)

    def _start_session(self):
        try:
            return self.post("", capabilities={})["sessionId"]
        except urllib.error.URLError as error:
            if not isinstance(error.reason, ConnectionRefusedError):
                raise

    def post(self, command, **details):
        with self._send(
            self._url + command, json.dumps(details).encode(), PATIENCE_MS / 1000
        ) as answer:
            return json.load(answer)["value"]

    def value(self, expression):
        return self.post("/execute/sync", script=f"return {expression}", args=[])

    def until(self, expression):
        return until(lambda: self.value(expression))

    def act(self, selector, action="click", **details):
        element = self.post("/element", using="css selector", value=selector)[ELEMENT]
        self.post(f"/element/{element}/{action}", **details)

    def open(self, url):
        self.post("/url", url=url)
        self.until(ASKED)


def until(condition):
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return value


@pytest.fixture
def webkit():
    if not (shutil.which(DRIVER[0]) and shutil.which(DRIVER[-1])):
        pytest.skip("needs Debian's webkit2gtk-driver and xvfb")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with subprocess.Popen([*DRIVER, f"--port={port}"], start_new_session=True) as driver:
        try:
            yield WebKit(port)
        finally:
            os.killpg(driver.pid, signal.SIGTERM)


def test_it_plays_loads_a_file_draws_a_clown_and_starts_offline(webkit, host, tmp_path):
    webkit.open(host.url)
    webkit.act("[data-button=A]")
    webkit.until("clown.snapshot().screen === 'players'")

    (tmp_path / "wrong.clown").write_text("Dear granny")
    (tmp_path / "ours.clown").write_bytes(OLD_SAVE)
    webkit.act("#grown-ups")
    webkit.act("#file", "value", text=str(tmp_path / "wrong.clown"))
    webkit.until("document.querySelector('#file-message').textContent.includes('wrong.clown')")
    webkit.act("#file", "value", text=str(tmp_path / "ours.clown"))
    webkit.until(f"{ASKED} && clown.snapshot().gallery.length")
    clowns = webkit.value("clown.snapshot().gallery")

    webkit.act("#grown-ups")
    webkit.act("#shelf button")
    portrait = webkit.until("document.querySelector('#portrait').src")
    assert base64.b64decode(portrait.partition(",")[2]).startswith(b"\x89PNG")

    webkit.until("Boolean(navigator.serviceWorker.controller)")
    host.is_reachable = False
    webkit.open(host.url + "index.html")
    assert webkit.value("clown.snapshot().gallery") == clowns
