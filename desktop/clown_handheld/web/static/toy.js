// The running handheld: MicroPython with the drive on it, and the loop that gives it time.

const USUAL_BACKLIGHT = 0.8;
const FINGERS_ONLY = "(pointer: coarse)"; // Then case.css hides the drawn buttons.
const USUAL_VOLUME = "3";
const CATCH_UP_MS = 8; // A timer always fires a little late, and that must not add up.

async function loadBoard(archive) {
  const python = await loadMicroPython({
    url: URL.createObjectURL(archive.blob("micropython.wasm", "application/wasm")),
    pystack: 8192,
    stderr: console.error,
  });
  const paths = archive.names.filter((name) => name.startsWith("/"));
  const folders = new Set(paths.map((path) => path.slice(0, path.lastIndexOf("/"))));
  for (const folder of folders) python.FS.mkdirTree(folder);
  for (const path of paths) python.FS.writeFile(path, archive.pieces(path)[0]);
  python.runPython("import sys; sys.path[:] = '/lib', '/', '/host'");
  return python;
}

class Toy {
  #element;
  #handheld;
  #buttons;
  #fingers;
  #speaker = new Speaker();
  #timer = null; // It is null while the toy stands still.
  #poweredAt; // Every standstill moves it on, so that the drive notices none.
  #stoppedAt;
  #asleep = false;
  #mayStore = true;
  #mustRestart = false;

  constructor(element, python, words) {
    this.#element = element;
    const page = {
      screen: openScreen(element.querySelector("canvas"), () => python._module.HEAPU8),
      sound: (hertz, loudness) => this.#speaker.sound(hertz, loudness),
      shine: (...levels) => this.#shine(...levels),
      store: (text) => this.#mayStore && writeStorage(text),
      follow: (language, isSilent) => {
        words.speak(language);
        byId("sound").setAttribute("aria-checked", !isSilent);
      },
    };
    const [seed, stored] = [Math.floor(Math.random() * 2 ** 30), readStorage()];
    python.runPython("from clown_handheld.web.host import Handheld");
    this.#handheld = python.globals.get("Handheld")(page, seed, stored, matchMedia(FINGERS_ONLY).matches);
    this.family = this.#handheld.family; // There is none if there can be no game.
    if (!stored && words.preferred() !== "en") this.change("language", words.preferred());
    this.#poweredAt = this.#stoppedAt = performance.now();
    this.#buttons = new Buttons(element, (name, down) => {
      this.#handheld.set_button(this.#now(), name, down);
    });
    this.#fingers = new Fingers(element.querySelector(".glass"), (...touch) => this.#handheld.touch(...touch));
    byId("sound").addEventListener("click", (event) => this.#switchSound(event));
    for (const type of ["pointerdown", "pointerup", "touchend", "keydown"]) {
      addEventListener(type, () => this.#startSpeaker());
    }
    whenAnotherTabStores(() => {
      this.#mayStore = false; // Saving here would undo what was played there.
      this.#mustRestart = true;
      if (this.#timer !== null) location.reload();
    });
  }

  snapshot() {
    return JSON.parse(this.#handheld.snapshot());
  }

  // Changes a setting as the parents' menu does, and saves it.
  change(name, value) {
    this.family?.change(name, value);
    this.#handheld.save();
  }

  // Replaces the save. Returns false, and changes nothing, if the browser refuses.
  restartFrom(save) {
    if (!writeStorage(save)) return false;
    this.#mayStore = false;
    location.reload();
    return true;
  }

  // Restarts before anybody has played, or else after the next standstill.
  restartSoon() {
    this.#mustRestart = true;
    if (navigator.userActivation?.hasBeenActive === false) location.reload();
  }

  run() {
    if (this.#timer !== null) return;
    if (this.#mustRestart) return location.reload();
    this.#poweredAt += performance.now() - this.#stoppedAt;
    this.#timer = 0;
    if (!this.#asleep) this.#speaker.resume();
    this.#pass();
  }

  standStill() {
    if (this.#timer === null) return;
    this.#buttons.releaseAll();
    this.#fingers.liftAll();
    clearTimeout(this.#timer);
    [this.#timer, this.#stoppedAt] = [null, performance.now()];
    this.#handheld.save();
    this.#speaker.suspend();
  }

  #now() {
    const time = this.#timer === null ? this.#stoppedAt : performance.now();
    return Math.round(time - this.#poweredAt);
  }

  #pass(due = this.#now()) {
    this.#buttons.poll();
    const began = this.#now();
    const period = this.#handheld.step(began);
    if (period < 0) return apologise(`Clown cannot go on. ${this.snapshot().notices.join(" ")}`);
    const next = Math.max(due, began - CATCH_UP_MS) + period;
    this.#timer = setTimeout(() => this.#pass(next), next - this.#now());
  }

  #switchSound({ currentTarget: button, detail: clicks }) {
    const wasOn = button.getAttribute("aria-checked") === "true";
    if (!wasOn && this.family?.setting("volume") === "0") this.change("volume", USUAL_VOLUME);
    this.change("mute", wasOn ? "on" : "off");
    if (clicks) button.blur(); // With the focus here, Enter would not pause.
  }

  #startSpeaker() {
    const isAllowed = navigator.userActivation?.hasBeenActive ?? true;
    if (this.#timer !== null && isAllowed) this.#speaker.start();
  }

  #shine(backlight, red, green, blue) {
    const { classList, style } = this.#element;
    if (!backlight) this.#speaker.suspend();
    else if (this.#asleep) this.#speaker.resume();
    this.#asleep = !backlight;
    classList.toggle("asleep", this.#asleep);
    style.setProperty("--backlight", Math.sqrt(Math.min(backlight / USUAL_BACKLIGHT, 1)));
    style.setProperty("--bulb", red || green || blue ? `rgb(${red} ${green} ${blue})` : "");
  }
}
