// The running handheld: MicroPython with the drive on it, and the loop that gives it time.

const USUAL_BACKLIGHT = 0.8;
const ASLEEP_MS = 200;
const CATCH_UP_MS = 8; // a timer always fires a little late, and that must not add up

async function loadBoard(archive) {
  const python = await loadMicroPython({
    url: archive.url("micropython.wasm", "application/wasm"),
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
  #speaker = new Speaker();
  #timer = null; // null while it stands still
  #poweredAt; // moved on by every standstill, so that the drive notices none
  #stoppedAt;
  #asleep = false;
  #outdated = false;

  constructor(element, python) {
    this.#element = element;
    const page = {
      screen: openScreen(element.querySelector("canvas"), () => python._module.HEAPU8),
      sound: (hertz, loudness) => this.#speaker.sound(hertz, loudness),
      shine: (...levels) => this.#shine(...levels),
      store: (text) => !this.#outdated && writeStorage(text),
    };
    const seed = Math.floor(Math.random() * 2 ** 30);
    python.runPython("from clown_handheld.web.host import Handheld");
    this.#handheld = python.globals.get("Handheld")(page, seed, readStorage());
    this.#poweredAt = this.#stoppedAt = performance.now();
    this.#buttons = new Buttons(element, (name, down) => {
      this.#handheld.set_button(this.#now(), name, down);
    });
    for (const type of ["pointerdown", "pointerup", "touchend", "keydown"]) {
      addEventListener(type, () => this.#startSpeaker());
    }
    whenAnotherTabStores(() => {
      this.#outdated = true; // saving here would undo what was played there
      if (this.#timer !== null) location.reload();
    });
  }

  status() {
    return JSON.parse(this.#handheld.status());
  }

  run() {
    if (this.#timer !== null) return;
    if (this.#outdated) return location.reload();
    this.#poweredAt += performance.now() - this.#stoppedAt;
    this.#timer = 0;
    if (!this.#asleep) this.#speaker.resume();
    this.#pass();
  }

  standStill() {
    if (this.#timer === null) return;
    this.#buttons.releaseAll();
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
    if (period < 0) return apologise(`Clown cannot go on. ${this.status().notices.join(" ")}`);
    const next = Math.max(due, began - CATCH_UP_MS) + (this.#asleep ? ASLEEP_MS : period);
    this.#timer = setTimeout(() => this.#pass(next), next - this.#now());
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
