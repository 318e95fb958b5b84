// Fingers and the mouse on the picture. The drive decides what each of them has touched.

class Fingers {
  #down = new Set();
  #onTouch;

  // `onTouch` gets the finger's number, its place in the panel's pixels, and whether it came down.
  constructor(glass, onTouch) {
    this.#onTouch = onTouch;
    const canvas = glass.querySelector("canvas");
    glass.addEventListener("pointerdown", ({ pointerId, clientX, clientY, button }) => {
      if (button) return; // Only the left button of a mouse is a finger.
      const { left, top, width, height } = canvas.getBoundingClientRect();
      const x = Math.floor(((clientX - left) * canvas.width) / width);
      const y = Math.floor(((clientY - top) * canvas.height) / height);
      this.#down.add(pointerId);
      onTouch(pointerId, x, y, true);
    });
    // This keeps off the magnifier, and the zoom on a double tap.
    canvas.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
    for (const type of ["pointerup", "pointercancel"]) {
      addEventListener(type, (event) => this.#lift(event.pointerId));
    }
    addEventListener("blur", () => this.liftAll());
  }

  liftAll() {
    for (const finger of this.#down) this.#lift(finger);
  }

  #lift(finger) {
    if (this.#down.delete(finger)) this.#onTouch(finger, 0, 0, false);
  }
}
