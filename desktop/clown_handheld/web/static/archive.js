// The files inside the page. archive.py describes the format.

async function openArchive(base64) {
  const text = atob(base64);
  const packed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) packed[at] = text.charCodeAt(at);
  const stream = new Response(packed).body.pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const lineEnd = bytes.indexOf(10);
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, lineEnd)));
  const body = bytes.subarray(lineEnd + 1);
  const pieces = (name) => index[name].map(([start, end]) => body.subarray(start, end));
  return {
    names: Object.keys(index),
    pieces,
    url: (name, type) => URL.createObjectURL(new Blob(pieces(name), { type })),
  };
}
