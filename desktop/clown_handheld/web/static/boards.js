// "Put it on my board": the choice of a board and a kit, and the zip for them.

function setUpBoards(archive, { offers, anyBoard }) {
  const [board, kit] = [byId("board"), byId("kit")];
  const chosen = () => offers.filter((offer) => offer.board_id === board.value);

  function listKits() {
    kit.replaceChildren(...chosen().map((offer) => new Option(offer.display, offer.kit)));
    offerZip();
  }

  function offerZip() {
    const offer = chosen()[kit.selectedIndex];
    kit.parentElement.hidden = byId("kit-step").hidden = !offer.kit;
    byId("kit-line").textContent = `CLOWN_KIT = "${offer.kit}"`;
    const unpacked = offer.zip.replace(/\.zip$/, "");
    byId("mac-line").textContent = `cp -RX ~/Downloads/${unpacked}/ /Volumes/CIRCUITPY/`;
    offerDownload(byId("download"), offer.zip, archive.blob(offer.zip, "application/zip"));
  }

  for (const offer of new Map(offers.map((offer) => [offer.board_id, offer])).values()) {
    const group = byId(offer.zip === anyBoard ? "other-boards" : "known-boards");
    group.append(new Option(offer.board, offer.board_id));
  }
  board.addEventListener("change", listKits);
  kit.addEventListener("change", offerZip);
  listKits();
}
