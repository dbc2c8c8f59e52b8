// Keeps the site for when there is no network. It is at the root because a worker serves only what is below it.
"use strict";

/** @type {Record<"pages" | "python", Record<string, string>>} Each file's hash, which the build fills in. */
const FILES = { pages: {}, python: {} };
/** A table with a weak signal should not wait longer than this for a page that is already here. */
const PATIENCE_MS = 3000;
const AT_ONCE = 4;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = new URL(worker.registration.scope);
const CACHE = `rulewright:${root.pathname}`;
const HASHES = new Map(Object.entries({ ...FILES.pages, ...FILES.python }));
/** After one request has waited in vain, the rest of its page does not. */
let slowUntil = 0;

/** @param {string} name */
function addressOf(name) {
  return new URL(name.split("/").map(encodeURIComponent).join("/"), root).href;
}

/**
 * With its hash, so that a new build fetches only what changed, and never mixes with the last.
 * @param {string} name
 */
function keyOf(name) {
  return `${addressOf(name)}?${HASHES.get(name)}`;
}

/** @param {string[]} names */
async function keep(names) {
  const cache = await caches.open(CACHE);
  const queue = names.values();
  const work = async () => {
    for (const name of queue) {
      if (await cache.match(keyOf(name))) continue;
      const response = await fetch(addressOf(name), { cache: "no-cache" });
      if (!response.ok) throw new Error(`${name} gave status ${response.status}.`);
      // A copy, since some hosts redirect page.html to page, and a redirect cannot answer a navigation.
      await cache.put(keyOf(name), new Response(response.body, response));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

async function install() {
  const kept = await (await caches.open(CACHE)).keys();
  const hadPython = kept.some(({ url }) => new URL(url).pathname.endsWith(".zip"));
  await keep(Object.keys({ ...FILES.pages, ...(hadPython && FILES.python) }));
  await worker.skipWaiting();
}

async function dropTheLastBuild() {
  const cache = await caches.open(CACHE);
  const current = new Set([...HASHES.keys()].map(keyOf));
  for (const request of await cache.keys()) if (!current.has(request.url)) await cache.delete(request);
  await worker.clients.claim();
}

/**
 * The network's answer, which is how a new build shows at once, and otherwise the one that was kept.
 * @param {Request} request
 * @param {string} name
 */
async function answer(request, name) {
  const kept = await caches.match(keyOf(name), { cacheName: CACHE });
  if (kept && Date.now() < slowUntil) return kept;
  const fresh = fetch(request, { cache: "no-cache" });
  if (!kept) return fresh;
  /** @type {Promise<undefined>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh.catch(() => kept), late]);
  if (!response) slowUntil = Date.now() + PATIENCE_MS;
  return response ?? kept;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropTheLastBuild()));
worker.addEventListener("message", (event) => {
  if (event.data === "keep-python") event.waitUntil(keep(Object.keys(FILES.python)));
});
worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.method !== "GET" || !url.href.startsWith(root.href)) return;
  const path = decodeURIComponent(url.pathname.slice(root.pathname.length));
  const name = [path, `${path}index.html`, `${path}.html`].find((each) => HASHES.has(each));
  if (name) event.respondWith(answer(event.request, name));
});
