// The scripts of this folder are joined into one module, which starts here.

async function main() {
  setUpInstalling();
  const archive = await openArchive(byId("archive").textContent);
  const facts = JSON.parse(await archive.blob("corner.json").text());
  const words = new Words(facts.words);
  const [corner, language] = [byId("corner"), byId("language")];
  let toy, clowns;
  const runIfWatched = () => (document.hidden || corner.open ? toy?.standStill() : toy?.run());

  // The corner works even where the game cannot run.
  setUpBoards(archive, facts);
  language.addEventListener("change", () => {
    words.speak(language.value);
    toy?.change("language", language.value);
  });
  byId("grown-ups").addEventListener("click", ({ currentTarget: opener }) => {
    opener.blur(); // The focus would come back here, and then Enter would not pause.
    corner.showModal();
    runIfWatched();
    clowns?.list();
  });
  corner.addEventListener("close", runIfWatched);
  if (!globalThis.WebAssembly) return;

  toy = new Toy(byId("toy"), await loadBoard(archive), words);
  if (toy.family) {
    clowns = new Clowns(toy, words);
    setUpFamilyFile(toy, words);
    byId("clowns").hidden = false;
    if (corner.open) clowns.list();
  }
  document.addEventListener("visibilitychange", runIfWatched);
  addEventListener("pageshow", runIfWatched);
  addEventListener("pagehide", () => toy.standStill());
  keepForOffline(() => toy.restartSoon());
  globalThis.clown = toy;
  runIfWatched();
}

if (globalThis.DecompressionStream) await main();
