"""The page in Chromium, opened from disk."""

import pytest
from browsing import SEED, into_a_game, player_of

from clown_handheld.boards import BOARDS
from clown_handheld.cli import main
from clown_handheld.script import tour
from clown_handheld.script.handheld import Handheld
from clown_handheld.web.board import FACTS, SETTINGS
from looking import places, scene_of

SCREENS = (320, 568), (568, 320), (390, 750), (768, 1024), (700, 690), (1920, 1080)
HIDE = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


class SideBySide(Handheld):
    """Both get every press, and must agree at every glance."""

    def __init__(self, tab, simulator):
        super().__init__(FACTS)
        self._both = tab, simulator
        # The page has no slow bus or flash, and counts whole milliseconds.
        world, refresh, sleep = simulator.world, simulator.canvas.refresh, simulator.world.sleep
        world.flash_is_file = True
        world.sleep = lambda microseconds: sleep(round(microseconds, -3))
        simulator.canvas.refresh = lambda _: refresh(10**15)

    def status(self):
        tab, simulator = self._both
        status = tab.status()
        simulated = simulator.status()
        assert status == {field: simulated[field] for field in status}
        assert tab.screenshot().tobytes() == simulator.screenshot().tobytes(), status
        return status

    def close(self):
        pass

    def _run(self, milliseconds):
        for handheld in self._both:
            handheld.wait(milliseconds)

    def _set_button(self, button, down):
        for handheld in self._both:
            (handheld.down if down else handheld.up)(button)


@pytest.fixture
def simulator(switch_on, monkeypatch, has_touch):
    monkeypatch.setitem(BOARDS, "web_page", FACTS)
    simulator = switch_on("web_page", seed=SEED, draw=True, touch=True, file=SETTINGS)
    simulator.world.fingers.hides_buttons = has_touch
    return simulator


def test_children_play_the_speed_variant_with_fingers_alone(open_tab, simulator):
    """The simulator only tells where the pictures are."""
    tab = open_tab()
    player, guide = player_of(tab), player_of(simulator)

    def tap(*spots):
        for down in (True, False):
            for finger, (x, y) in enumerate(spots):
                tab.touch(x, y, down, finger)
            tab.wait(100)
        return player.until_asked()

    player.until_asked()
    guide.until_asked()
    ((x, foot),) = places(simulator, "tile.speed")
    assert tap((x, foot - 10))["screen"] == "players"
    guide.choose("speed")
    ((x, foot),) = places(simulator, "icon.go")
    status = tap((x, foot - 10))
    width, gains = scene_of(simulator).stage, set()
    while not status["over"]:
        before, status = status, tap((width // 4, 100), (3 * width // 4, 100))
        gains.add(sum(map(len, status["figures"])) - sum(map(len, before["figures"])))
    assert 2 in gains
    assert tab.page.evaluate("[visualViewport.scale, scrollY, `${getSelection()}`]") == [1, 0, ""]


@pytest.mark.parametrize("has_touch", [False])
def test_each_game_gives_the_simulators_pictures(open_tab, simulator):
    tab = open_tab()
    player = player_of(SideBySide(tab, simulator))
    player.until_asked()
    for game in tour.GAMES:
        player.choose(game)
        assert player.press("A")["screen"] == game
        assert player.finish()["winners"]
        player.choose("home")
    tab.reload()
    assert player_of(tab).until_asked()["gallery"] == simulator.status()["gallery"] >= 2


def test_a_tab_that_is_killed_loses_no_finished_move(open_tab):
    tab = open_tab()
    before = into_a_game(tab)
    stored = tab.page.evaluate("localStorage['clown.nvm']")  # It has had no warning.
    tab.close()
    player = player_of(open_tab(f"Storage.prototype.getItem = () => {stored!r}"))
    player.until_asked()
    assert player.press("A")["figures"] == before["figures"]


def test_a_reload_keeps_the_settings_and_the_game(open_tab):
    tab = open_tab()
    player = player_of(tab)
    player.until_asked()
    player.open_parents_menu()
    player.point_at("brightness", "DOWN")
    player.press("LEFT", "LEFT", "LEFT")
    player.choose("back", "DOWN")
    before = into_a_game(tab)
    assert any(before["figures"])
    dimmed = tab.page.evaluate("getComputedStyle(document.querySelector('canvas')).opacity")
    assert float(dimmed) < 1
    tab.reload()
    assert player.until_asked()["screen"] == "title"
    assert player.press("A") == before
    assert tab.page.evaluate("getComputedStyle(document.querySelector('canvas')).opacity") == dimmed


def test_a_hidden_tab_stands_still_and_follows_another(open_tab):
    tab = open_tab("addEventListener('storage', event => (globalThis.news = event.newValue))")
    before = into_a_game(tab)
    tab.down("B")
    tab.page.evaluate(HIDE, True)
    assert (tab.page.evaluate("timers.size"), tab.held()) == (0, set())
    tab.up("B")

    other = open_tab()
    assert player_of(other).until_asked()["figures"] == before["figures"]
    later = player_of(other).press("A", "A", "A", "A")
    assert later["figures"] != before["figures"]
    other.page.evaluate(HIDE, True)
    stored = other.page.evaluate("localStorage['clown.nvm']")
    tab.page.wait_for_function("stored => globalThis.news === stored", arg=stored)
    with tab.page.expect_navigation():
        tab.page.evaluate(HIDE, False)
    assert player_of(tab.until_started()).until_asked()["figures"] == later["figures"]


@pytest.mark.parametrize(
    ("storage", "keeps"),
    [
        ("Object.defineProperty(window, 'localStorage', { get() { throw Error('no') } })", False),
        ("Storage.prototype.setItem = () => { throw Error('full') }", False),
        ("Storage.prototype.getItem = () => 'Q0xXTg\\u00e9 no save'", True),
    ],
    ids=["refused", "full", "damaged"],
)
def test_it_plays_whatever_the_storage_does(open_tab, storage, keeps):
    tab = open_tab(storage)
    assert any(into_a_game(tab)["figures"])
    tab.page.click("#grown-ups")
    assert tab.page.is_hidden("#unsaved") == keeps


@pytest.mark.parametrize("refuses", [False, True])
def test_the_self_test_tells_whether_the_browser_stores(open_tab, refuses):
    tab = open_tab("Storage.prototype.setItem = () => { throw Error('full') }" * refuses)
    printed = []
    tab.page.on("console", lambda line: printed.append(line.text))
    player = player_of(tab)
    player.until_asked()
    tour.change_settings(player, "test")
    (line,) = [line for line in printed if "storage" in line]
    assert ("works" in line) != refuses


@pytest.mark.parametrize("has_touch", [False])
def test_mouse_keys_and_a_gamepad_all_press(open_tab):
    tab = open_tab("navigator.getGamepads = () => [null, globalThis.pad]")
    page, player = tab.page, player_of(tab)
    player.until_asked()
    page.click("[data-button=A]")
    assert player.until_asked()["screen"] == "players"
    assert player.press("B")["screen"] == "title"
    page.keyboard.press("Space")  # down and up within one scan
    assert player.until_asked()["screen"] == "players"
    page.get_by_role("button", name="A: yes").dispatch_event("click")  # as a screen reader does
    assert player.until_asked()["screen"] == "dice"
    page.evaluate("pad = { buttons: { 9: { pressed: true } }, axes: [0, 1] }")
    page.evaluate("dispatchEvent(new Event('gamepadconnected'))")
    assert player.until_asked()["screen"] == "pause"
    assert tab.held() == {"START", "DOWN"}
    page.evaluate("pad = null")  # unplugged
    tab.wait(100)
    assert tab.held() == set()


def test_sound_starts_with_the_first_touch_and_counts_as_media(open_tab):
    tab = open_tab("""{
      navigator.audioSession = {};
      const connect = AudioNode.prototype.connect;
      AudioNode.prototype.connect = function (next) {
        if (next instanceof AudioDestinationNode)
          connect.call(this, (globalThis.ear = new AnalyserNode(this.context)));
        return connect.call(this, next);
      };
      globalThis.isHeard = () => {
        const wave = new Float32Array(512);
        ear.getFloatTimeDomainData(wave);
        return Math.max(...wave) > 0.01;
      };
    }""")
    player_of(tab).until_asked()
    tab.press("RIGHT", 30)
    tab.page.wait_for_function("() => isHeard()")
    tab.wait(2000)
    tab.page.wait_for_function("() => !isHeard()")
    assert tab.page.evaluate("navigator.audioSession.type") == "playback"


@pytest.mark.parametrize("has_touch", [False, True])
def test_all_fits_on_any_screen_and_a_finger_gets_a_large_picture(open_tab, has_touch):
    page = open_tab().page
    assert page.is_hidden("[data-button=A]") == has_touch
    least_share, least_button = (0.8, 48) if has_touch else (0.4, 34)
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        glass = page.locator(".glass canvas").bounding_box()
        assert glass["width"] == glass["height"] >= least_share * min(width, height), width
        buttons = [button.bounding_box() for button in page.locator("#toy button:visible").all()]
        for box in [glass, *buttons]:
            assert 0 <= box["x"] <= width - box["width"], width
            assert 0 <= box["y"] <= height - box["height"], width
            assert min(box["width"], box["height"]) >= least_button, width


def test_tab_leaves_the_keys_with_the_game(open_tab):
    tab = open_tab()
    player = player_of(tab)
    player.until_asked()
    tab.page.keyboard.press("Tab")
    tab.page.keyboard.press("Space")
    assert player.until_asked()["screen"] == "players"
    assert tab.page.is_hidden("#corner")
    while not tab.page.evaluate("document.activeElement.id === 'grown-ups'"):
        tab.page.keyboard.press("Tab")
    tab.page.keyboard.press("Enter")
    assert tab.page.is_visible("#corner")


def test_the_sound_switch_is_the_toys_own_mute_and_is_kept(open_tab):
    tab = open_tab()
    switch = tab.page.get_by_role("switch", name="Sound")
    assert switch.is_checked()
    switch.click()
    assert not switch.is_checked()
    tab.reload()
    player = player_of(tab)
    player.until_asked()
    assert not switch.is_checked()
    tour.change_settings(player, "mute")
    assert switch.is_checked()


@pytest.mark.parametrize(
    ("lacking", "cause"), [("WebAssembly", "needs WebAssembly"), ("DecompressionStream", "too old")]
)
def test_a_browser_that_cannot_run_it_is_told(open_tab, lacking, cause):
    page = open_tab(f"delete globalThis.{lacking}", starts=False).page
    assert cause in page.get_by_role("alert").inner_text()


def test_a_preview_without_javascript_says_what_an_iphone_needs(browser, page_file):
    with browser.new_page(java_script_enabled=False) as page:
        page.goto(page_file.as_uri())
        assert "iPhone" in page.locator("noscript [lang=en]").inner_text()
        assert page.locator("noscript [lang]:visible").count() == 4


def test_a_copy_that_was_cut_short_says_so(browser, page_file, tmp_path):
    whole, half = page_file.read_bytes(), tmp_path / "half.html"
    half.write_bytes(whole[: len(whole) // 2])
    with browser.new_page() as page:
        page.goto(half.as_uri())
        assert "cut short" in page.get_by_role("alert").inner_text()


def test_the_page_is_small_and_replaces_only_its_like(page_file, tmp_path, monkeypatch, capsys):
    assert page_file.stat().st_size <= 2_000_000
    monkeypatch.setattr("clown_handheld.web.page.build_page", lambda: b"new")
    ours, theirs = tmp_path / "ours.html", tmp_path / "theirs.html"
    ours.write_bytes(page_file.read_bytes())
    theirs.write_text("<!doctype html>\n<title>Mine</title>")
    assert (main(["web", str(ours)]), main(["web", str(theirs)])) == (0, 1)
    assert (ours.read_text(), theirs.read_text()[-12:]) == ("new", "Mine</title>")
    assert "it is not a Clown page" in capsys.readouterr().err
