// The scripts of this folder are joined into one module, which starts here.

async function main() {
  const archive = await openArchive(document.getElementById("archive").textContent);
  const corner = document.getElementById("corner");
  let toy;
  const runIfWatched = () => (document.hidden || corner.open ? toy?.standStill() : toy?.run());
  setUpCorner(corner, archive, runIfWatched);
  if (!globalThis.WebAssembly) return;

  toy = globalThis.clown = new Toy(document.getElementById("toy"), await loadBoard(archive));
  document.addEventListener("visibilitychange", runIfWatched);
  addEventListener("pageshow", runIfWatched);
  addEventListener("pagehide", () => toy.standStill());
  runIfWatched();
}

if (globalThis.DecompressionStream) await main();
