// The gallery in the grown-ups' corner, from which a clown can be saved as a picture or printed.

// Any clown fits into this, in the pixels of the toy's screen.
const CLOWN_ROOM = { width: 240, height: 480 };

class Clowns {
  #toy;
  #words;
  #chosen;

  constructor(toy, words) {
    [this.#toy, this.#words] = [toy, words];
    byId("styles").addEventListener("change", () => this.#drawChosen());
    byId("print").addEventListener("click", () => print());
  }

  // Lists the gallery as it is now.
  list() {
    const count = this.#toy.family.count_clowns();
    byId("no-clowns").hidden = count > 0;
    byId("some-clowns").hidden = count === 0;
    byId("take-away").hidden = true;
    byId("sheet").removeAttribute("src");
    byId("shelf").replaceChildren(...Array.from({ length: count }, (_, at) => this.#button(at)));
  }

  #button(number) {
    const { width, height } = CLOWN_ROOM;
    const clown = this.#toy.family.draw_clown(number, width / 2, height);
    const picture = cropped(drawAlone(clown, width, height));
    const button = document.createElement("button");
    button.append(canvasOf(picture));
    button.classList.toggle("favourite", this.#toy.family.is_favourite(number));
    button.setAttribute("aria-label", this.#words.say("clowns.number", { number: number + 1 }));
    button.addEventListener("click", () => {
      for (const other of byId("shelf").children) {
        other.setAttribute("aria-pressed", other === button);
      }
      this.#chosen = { number, picture: enlarged(picture) };
      this.#drawChosen();
      byId("take-away").scrollIntoView({ block: "nearest" });
    });
    return button;
  }

  #drawChosen() {
    const inColour = byId("in-colour").checked;
    const address = canvasOf(onPaper(this.#chosen.picture, inColour)).toDataURL();
    const png = new Blob([fromBase64(address.split(",")[1])], { type: "image/png" });
    const name = `clown-${this.#chosen.number + 1}${inColour ? "" : "-outline"}.png`;
    byId("portrait").src = byId("sheet").src = address;
    offerDownload(byId("save-picture"), name, png);
    byId("take-away").hidden = false;
  }
}
