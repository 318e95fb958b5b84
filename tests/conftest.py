import contextlib
import os
import sys
from pathlib import Path

import pytest

# People drag code.py, engine/, hardware/ and lib/ onto a small drive, so no cache may lie in them.
sys.dont_write_bytecode = True
os.environ["PYTHONDONTWRITEBYTECODE"] = "1"


@pytest.fixture
def switch_on():
    """Makes simulators. Keywords are settings; `draw=True` costs time and gives pixels."""
    from clown_handheld.simulator.simulator import Simulator

    with contextlib.ExitStack() as stack:

        def make(board="pybadge", *, seed=1, draw=False, touch=False, file=None, **settings):
            lines = "".join(f'CLOWN_{key.upper()} = "{value}"\n' for key, value in settings.items())
            file = lines.encode() if file is None else file
            simulator = Simulator(board, seed=seed, draw=draw, settings=file, touch=touch)
            return stack.enter_context(simulator)

        yield make


@pytest.fixture(scope="session")
def firmware_image():
    return Path(os.environ["CLOWN_FIRMWARE"])


def pytest_collection_modifyitems(config, items):
    """No registry has a firmware image, so the tests that need one are left out without it."""
    if not os.environ.get("CLOWN_FIRMWARE"):
        config.hook.pytest_deselected(items=list(filter(_needs_firmware, items)))
        items[:] = [item for item in items if not _needs_firmware(item)]


def _needs_firmware(item):
    return "firmware_image" in item.fixturenames


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs every tool, so a skip there means that something went untested."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
    return report
