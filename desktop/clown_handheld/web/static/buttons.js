// The drawn buttons, keys and gamepads. A button is down for as long as any of them holds it.

const KEYS = {
  " ": "A",
  a: "A",
  b: "B",
  backspace: "B",
  enter: "START",
  arrowup: "UP",
  arrowdown: "DOWN",
  arrowleft: "LEFT",
  arrowright: "RIGHT",
};
const GAMEPAD_BUTTONS = { A: 0, B: 1, START: 9, UP: 12, DOWN: 13, LEFT: 14, RIGHT: 15 };
const GAMEPAD_AXES = { LEFT: [0, -1], RIGHT: [0, 1], UP: [1, -1], DOWN: [1, 1] };
const STICK_PUSHED = 0.6;
const SHORTEST_PRESS_MS = 20; // A shorter one could fall between two scans of the keys.

class Buttons {
  #holds = new Map(); // Its keys are fingers, keys and gamepad buttons.
  #elements;
  #onChange;
  #hasGamepad = false;

  constructor(toy, onChange) {
    this.#elements = toy.querySelectorAll("[data-button]");
    this.#onChange = onChange;
    this.#listenToFingers();
    this.#listenToKeys();
    toy.addEventListener("contextmenu", (event) => event.preventDefault());
    addEventListener("gamepadconnected", () => (this.#hasGamepad = true));
    addEventListener("blur", () => this.releaseAll());
  }

  // Gamepads send no events.
  poll() {
    if (!this.#hasGamepad) return;
    const gamepads = [...navigator.getGamepads()].filter(Boolean);
    for (const [name, number] of Object.entries(GAMEPAD_BUTTONS)) {
      const [axis, sign] = GAMEPAD_AXES[name] ?? [];
      const holds = (pad) => pad.buttons[number]?.pressed || pad.axes[axis] * sign > STICK_PUSHED;
      if (gamepads.some(holds)) this.#press(`gamepad ${name}`, name);
      else this.#release(`gamepad ${name}`);
    }
  }

  releaseAll() {
    this.#holds.clear();
    this.#update();
  }

  #listenToFingers() {
    for (const element of this.#elements) {
      const name = element.dataset.button;
      element.addEventListener("pointerdown", (event) => this.#press(event.pointerId, name));
      for (const type of ["touchstart", "mousedown"]) {
        // This keeps off the magnifier, the zoom on a double tap, and the focus.
        element.addEventListener(type, (event) => event.preventDefault(), { passive: false });
      }
      element.addEventListener("click", (event) => {
        if (event.detail) return; // Only a screen reader or a switch clicks without a pointer.
        this.#press("click", name);
        this.#release("click");
      });
    }
    for (const type of ["pointerup", "pointercancel"]) {
      addEventListener(type, (event) => this.#release(event.pointerId));
    }
  }

  #listenToKeys() {
    addEventListener("keydown", (event) => {
      const name = KEYS[event.key.toLowerCase()];
      const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
      // After Tab, Enter presses the button that has the focus. The other keys stay the game's.
      const focused = document.querySelector("#toy button:focus");
      if (!name || isShortcut || byId("corner").open || (focused && name === "START")) return;
      focused?.blur();
      event.preventDefault();
      if (!event.repeat) this.#press(event.code, name);
    });
    addEventListener("keyup", (event) => this.#release(event.code));
  }

  #press(holder, name) {
    this.#holds.set(holder, { name, since: performance.now() });
    this.#update();
  }

  #release(holder) {
    const hold = this.#holds.get(holder);
    if (!hold) return;
    const letGo = () => {
      if (this.#holds.get(holder) === hold) this.#holds.delete(holder);
      this.#update();
    };
    const early = hold.since + SHORTEST_PRESS_MS - performance.now();
    if (early > 0) setTimeout(letGo, early);
    else letGo();
  }

  #update() {
    const held = new Set([...this.#holds.values()].map((hold) => hold.name));
    for (const { classList, dataset } of this.#elements) {
      const down = held.has(dataset.button);
      if (down === classList.contains("down")) continue;
      classList.toggle("down", down);
      this.#onChange(dataset.button, down);
    }
  }
}
