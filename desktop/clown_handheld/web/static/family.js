// The family's file: all that the toy has saved, to keep or to take to another device.

const LARGEST_SAVE = 8192; // A board's whole flash, as `clown play --state` keeps it, loads too.

function setUpFamilyFile(toy, words) {
  const [picker, message] = [byId("file"), byId("file-message")];
  byId("save-file").addEventListener("click", ({ currentTarget: link }) => {
    const today = new Date().toLocaleDateString("sv"); // Swedish dates are year-month-day.
    const save = new Blob([fromBase64(toy.family.export())], { type: "application/octet-stream" });
    offerDownload(link, `clowns-${today}.clown`, save);
  });
  byId("load-file").addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    const [file] = picker.files;
    if (!file) return;
    message.textContent = "";
    const fault = await loadFamilyFile(file, toy, words);
    if (fault) message.textContent = words.say(`file.${fault}`, { name: file.name });
    picker.value = ""; // The same file can then be chosen again.
  });
}

// Restarts the toy from a file. If that cannot be done, returns the fault's name.
async function loadFamilyFile(file, toy, words) {
  if (file.size > LARGEST_SAVE) return "huge";
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return "unreadable";
  const save = btoa(String.fromCharCode(...new Uint8Array(bytes)));
  const [theirs, ours] = [toy.family.clowns_in(save), toy.family.count_clowns()];
  if (typeof theirs === "string") return theirs;
  const isAgreed = !ours || confirm(words.say("file.confirm", { name: file.name, theirs, ours }));
  if (isAgreed && !toy.restartFrom(save)) return "refused";
}
