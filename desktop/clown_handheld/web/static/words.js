// The page's own texts. They are ours, so they may hold markup; what is filled into them may not.

const byId = (id) => document.getElementById(id);

class Words {
  #languages;
  #texts;

  constructor(languages) {
    this.#languages = languages;
    const options = Object.entries(languages).map(([code, { name }]) => new Option(name, code));
    byId("language").append(...options);
    this.speak(this.preferred());
  }

  // Returns the first of the browser's languages that we have.
  preferred() {
    const codes = navigator.languages.map((tag) => tag.split("-")[0]);
    return codes.find((code) => code in this.#languages) ?? "en";
  }

  // Puts the page into a language. One that only the toy has is shown in English.
  speak(wanted) {
    const code = wanted in this.#languages ? wanted : "en";
    if (this.#texts === this.#languages[code]) return;
    this.#texts = this.#languages[code];
    document.documentElement.lang = byId("language").value = code;
    for (const element of document.querySelectorAll("[data-say]")) {
      element.innerHTML = this.say(element.dataset.say);
    }
    for (const element of document.querySelectorAll("[data-label]")) {
      const attribute = element.tagName === "OPTGROUP" ? "label" : "aria-label";
      element.setAttribute(attribute, this.say(element.dataset.label));
    }
  }

  say(key, values = {}) {
    return this.#texts[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
  }
}
