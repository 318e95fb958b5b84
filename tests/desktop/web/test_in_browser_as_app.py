"""The folder that `clown web FOLDER/` writes, on a static host, in Chromium."""

import shutil

import pytest
from browsing import PATIENCE_MS, VIRTUAL_CLOCK, Tab, into_a_game, player_of
from hosting import PATH

from clown_handheld.cli import main

UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state))
    await new Promise(changed => worker.addEventListener("statechange", changed, { once: true }));
}"""


@pytest.fixture
def tab(browser, host):
    """Has visited the app once. A request to any other address fails the test."""
    with browser.new_context(has_touch=True, locale="en-GB") as context:
        context.set_default_timeout(PATIENCE_MS)
        requests = []
        context.on("request", lambda request: requests.append(request.url))
        context.add_init_script(VIRTUAL_CLOCK)
        context.add_init_script("navigator.storage.persist = () => (globalThis.askedToKeep = true)")
        tab = Tab(context.new_page())
        tab.page.goto(host.url)
        tab.until_started().page.wait_for_function("() => navigator.serviceWorker.controller")
        yield tab
    assert all(url.startswith((host.url, "blob:")) for url in requests)
    assert all(path.startswith(PATH) for path in host.asked)


def test_it_can_be_installed_and_asks_to_keep_its_storage(tab):
    devtools = tab.page.context.new_cdp_session(tab.page)
    manifest = devtools.send("Page.getAppManifest")
    assert (manifest["errors"], len(manifest["manifest"]["icons"])) == ([], 2)
    assert tab.page.evaluate("askedToKeep")
    tab.page.click("#grown-ups")
    tab.page.get_by_text("On the home screen").click()
    assert tab.page.get_by_text("tap Share").is_visible()
    assert tab.page.get_by_text("This copy is a single file").is_hidden()


def test_after_one_visit_it_starts_with_no_network(tab, host):
    before = into_a_game(tab)
    host.is_reachable = False
    for address in ("", "index.html", "?from=home"):
        tab.page.goto(host.url + address)
        assert player_of(tab.until_started()).until_asked()["figures"] == before["figures"]


def test_a_new_version_waits_for_a_pause_replaces_the_old_and_keeps_the_save(tab, host):
    before = into_a_game(tab)
    host.publish("Newer")
    tab.page.evaluate(UPDATE)
    assert (tab.page.title(), tab.status()["screen"]) == ("Clown", "dice")
    host.is_reachable = False
    tab.page.click("#grown-ups")
    with tab.page.expect_navigation():
        tab.page.get_by_role("button", name="Back").click()
    assert player_of(tab.until_started()).until_asked()["figures"] == before["figures"]
    assert tab.page.title() == "Newer"
    assert len(tab.page.evaluate("caches.keys()")) == 1


def test_a_version_that_was_half_uploaded_leaves_the_old_one_working(tab, host):
    host.publish("Newer")
    (host.folder / "clown-512.png").unlink()
    tab.page.evaluate(UPDATE)
    host.is_reachable = False
    tab.reload()
    assert tab.page.title() == "Clown"


def test_it_replaces_its_own_files_and_no_others(app_folder, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("clown_handheld.web.app.build_page", lambda *_: b"new")
    ours = shutil.copytree(app_folder, tmp_path / "ours")
    assert main(["web", str(ours)]) == 0
    changed = {
        path.name
        for path in ours.iterdir()
        if path.read_bytes() != (app_folder / path.name).read_bytes()
    }
    assert changed == {"index.html", "clown-worker.js"}

    (tmp_path / "index.html").write_text("Mine")
    assert main(["web", str(tmp_path)]) == 1
    assert "it is not a Clown page" in capsys.readouterr().err
    assert {path.name for path in tmp_path.iterdir()} == {"ours", "index.html"}
