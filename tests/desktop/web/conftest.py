import pytest
from browsing import VIRTUAL_CLOCK, Tab

from clown_handheld import ClownError
from clown_handheld.cli import main
from clown_handheld.web.browser import find_chromium, open_chromium
from clown_handheld.web.runtime import load_runtime

PATIENCE_MS = 600_000  # only a hang reaches it, on however slow a machine


@pytest.fixture(scope="module")
def page_file(tmp_path_factory):
    try:
        load_runtime()
    except ClownError as error:
        pytest.skip(str(error))
    path = tmp_path_factory.mktemp("web") / "clown.html"
    assert main(["web", str(path)]) == 0
    return path


@pytest.fixture(scope="module")
def browser():
    if not find_chromium():
        pytest.skip("needs chromium on the PATH")
    with open_chromium() as browser:
        yield browser


@pytest.fixture
def open_tab(browser, page_file):
    """On a phone. Any request, and any error on the console, fails the test."""
    context = browser.new_context(viewport={"width": 390, "height": 750}, has_touch=True)
    context.set_default_timeout(PATIENCE_MS)
    requests, errors = [], []
    context.on("request", lambda request: requests.append(request.url))
    context.on("weberror", lambda error: errors.append(error.error))
    context.on("console", lambda line: line.type == "error" and errors.append(line.text))

    def make(*scripts, starts=True):
        tab = Tab(context.new_page())
        for script in (VIRTUAL_CLOCK, *scripts):
            tab.page.add_init_script(script)
        tab.page.goto(page_file.as_uri())
        return tab.until_started() if starts else tab

    yield make
    context.close()
    assert errors == []
    assert {url for url in requests if not url.startswith("blob:")} == {page_file.as_uri()}
