// The board's flash, as text in the browser's storage. Where that fails, the game plays on.

const STORAGE_KEY = "clown.nvm";

function readStorage() {
  try {
    return localStorage.getItem(STORAGE_KEY) ?? "";
  } catch {
    return "";
  }
}

// Tells whether it worked.
function writeStorage(text) {
  try {
    localStorage.setItem(STORAGE_KEY, text);
    return true;
  } catch {
    return false;
  }
}

function whenAnotherTabStores(listener) {
  addEventListener("storage", (event) => event.key === STORAGE_KEY && listener());
}
