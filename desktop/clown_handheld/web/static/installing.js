// What makes the page an app: its service worker, lasting storage, and a place on the home screen.

const manifest = document.querySelector("link[rel=manifest]");

function setUpInstalling() {
  document.documentElement.classList.toggle("app", Boolean(manifest));
  const button = byId("install");
  addEventListener("beforeinstallprompt", (offer) => {
    offer.preventDefault(); // The offer belongs in the corner, and not in front of a child.
    button.hidden = false;
    button.onclick = () => {
      button.hidden = true;
      offer.prompt();
    };
  });
  if (location.protocol !== "file:") navigator.storage?.persist?.();
}

// Calls `onNewVersion` once a newer version has been fetched whole.
async function keepForOffline(onNewVersion) {
  const { serviceWorker } = navigator;
  if (!manifest || !serviceWorker || location.protocol === "file:") return;
  let isKept = Boolean(serviceWorker.controller);
  serviceWorker.addEventListener("controllerchange", () => {
    if (isKept) onNewVersion();
    isKept = true;
  });
  const stayAsWeAre = () => {}; // There may be no network, or no storage.
  const registration = await serviceWorker.register(manifest.dataset.worker).catch(stayAsWeAre);
  // An app on a home screen can stay open for weeks.
  document.addEventListener("visibilitychange", () => registration?.update().catch(stayAsWeAre));
}
