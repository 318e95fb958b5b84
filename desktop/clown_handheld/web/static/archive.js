// The files inside the page, and the way out for them. archive.py describes the format.

const NEWLINE = 10;

async function openArchive(base64) {
  const stream = new Response(fromBase64(base64)).body.pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const lineEnd = bytes.indexOf(NEWLINE);
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, lineEnd)));
  const body = bytes.subarray(lineEnd + 1);
  const pieces = (name) => index[name].map(([start, end]) => body.subarray(start, end));
  return {
    names: Object.keys(index),
    pieces,
    blob: (name, type) => new Blob(pieces(name), { type }),
  };
}

function fromBase64(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

// Makes a link download a blob, in place of the one that it offered before.
function offerDownload(link, name, blob) {
  URL.revokeObjectURL(link.href);
  Object.assign(link, { download: name, href: URL.createObjectURL(blob) });
}
