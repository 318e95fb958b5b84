// The grown-ups' corner. It works even where the game cannot run.

function setUpCorner(dialog, archive, onToggle) {
  const [board, link] = ["board", "download"].map((id) => document.getElementById(id));
  const offerZip = () => {
    URL.revokeObjectURL(link.href);
    link.download = `clown-${board.value}.zip`;
    link.href = archive.url(link.download, "application/zip");
  };
  board.addEventListener("change", offerZip);

  const opener = document.getElementById("grown-ups");
  opener.addEventListener("click", () => {
    opener.blur(); // or the focus would come back here, and Space would not be A
    offerZip();
    dialog.showModal();
    onToggle();
  });
  dialog.addEventListener("close", onToggle);
}
