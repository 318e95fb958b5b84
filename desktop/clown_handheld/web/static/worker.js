// Clown's service worker. It keeps the app's files, so that it starts with no network.
// The save is in localStorage, which this never touches.

const VERSION = "{{version}}";
const FILES = {{files}};
const PAGE = FILES[0];
// Another copy of Clown may lie under another path of the same host.
const OUR_CACHES = `clown ${registration.scope} `;

// If one file fails, the old version stays. The query gets past a host's own cache.
async function keepFiles() {
  const fetched = FILES.map(async (name) => {
    const response = await fetch(`${name}?${VERSION}`, { cache: "reload" });
    if (!response.ok) throw Error(`${name}: status ${response.status}`);
    // A copy forgets a redirect, with which a browser would refuse to open the page.
    const headers = { "Content-Type": response.headers.get("Content-Type") };
    return [name, new Response(await response.blob(), { headers })];
  });
  const files = await Promise.all(fetched);
  const cache = await caches.open(OUR_CACHES + VERSION);
  for (const [name, response] of files) await cache.put(name, response);
  await skipWaiting();
}

async function dropOldVersions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(OUR_CACHES) && name !== OUR_CACHES + VERSION) await caches.delete(name);
  }
  await clients.claim();
}

async function answer(name, request) {
  return (await caches.match(name, { cacheName: OUR_CACHES + VERSION })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keepFiles()));
addEventListener("activate", (event) => event.waitUntil(dropOldVersions()));
addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const isAsked = (name) => address === registration.scope + name;
  const name = isAsked("") ? PAGE : FILES.find(isAsked);
  if (name) event.respondWith(answer(name, event.request));
});
