import pytest
from browsing import PATIENCE_MS, VIRTUAL_CLOCK, Tab
from hosting import Host

from clown_handheld import ClownError
from clown_handheld.cli import main
from clown_handheld.web.browser import find_chromium, open_chromium
from clown_handheld.web.runtime import load_runtime


@pytest.fixture(scope="session")
def micropython():
    try:
        load_runtime()
    except ClownError as error:
        pytest.skip(str(error))


@pytest.fixture(scope="session")
def page_file(tmp_path_factory, micropython):
    path = tmp_path_factory.mktemp("web") / "clown.html"
    assert main(["web", str(path)]) == 0
    return path


@pytest.fixture(scope="session")
def app_folder(tmp_path_factory, micropython):
    folder = tmp_path_factory.mktemp("web") / "app"
    assert main(["web", f"{folder}/"]) == 0
    return folder


@pytest.fixture
def host(tmp_path, app_folder):
    """A static host on this machine, with a copy of the app."""
    with Host(tmp_path, app_folder) as host:
        yield host


@pytest.fixture(scope="module")
def browser():
    if not find_chromium():
        pytest.skip("needs chromium on the PATH")
    with open_chromium() as browser:
        yield browser


@pytest.fixture
def has_touch():
    """A test that is parametrised with False gets a mouse, and so the drawn buttons."""
    return True


@pytest.fixture
def open_tab(browser, page_file, has_touch):
    """Opens the page on a phone. Any request or console error fails the test."""
    context = browser.new_context(
        viewport={"width": 390, "height": 750}, has_touch=has_touch, locale="en-GB"
    )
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
