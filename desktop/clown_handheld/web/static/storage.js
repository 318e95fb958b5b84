// The board's flash, as text in the browser's storage. Where that fails, the game plays on.

const STORAGE_KEY = "clown.nvm";

// Call this only once the page has loaded. If a page that was opened from disk reads its storage
// any earlier, Chromium sometimes gives it an empty one.
function readStorage() {
  try {
    return localStorage.getItem(STORAGE_KEY) ?? "";
  } catch {
    return "";
  }
}

// Tells whether it worked. The grown-ups' corner says so if it did not.
function writeStorage(text) {
  const warning = byId("unsaved");
  try {
    localStorage.setItem(STORAGE_KEY, text);
    return (warning.hidden = true);
  } catch {
    return (warning.hidden = false);
  }
}

function whenAnotherTabStores(listener) {
  addEventListener("storage", (event) => event.key === STORAGE_KEY && listener());
}
