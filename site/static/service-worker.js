// Keeps the site for when there is no network. It is at the root because a worker serves only what is below it.
//
// Each open page is pinned to one build, and gets only files that have that build's hashes.
"use strict";

/**
 * @typedef {object} Build
 * @property {Record<string, string>} pages Each file's hash. After a dash comes how many bytes it covers, if not all.
 * @property {Record<string, string>} python The same, for what only free play needs.
 * @property {string[]} cdn Pyodide's files, if the site has no copy. Their addresses hold its version.
 */
/** @typedef {{ response: Response, build: Build | null }} Page With no build, its files come from the host unchecked. */

/** @type {Build} The build fills this in. Earlier workers read it from this line. */
const FILES = { pages: {}, python: {}, cdn: [] };
/** A table with a weak signal should not wait longer than this for a page that is already here. */
const HOST_TIMEOUT_MS = 3000;
const PARALLEL_DOWNLOADS = 4;
/** The Back button can restore a page that is not listed as open, so the latest pins outlive their pages. */
const SPARE_PINS = 10;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = new URL(worker.registration.scope);
const CACHE = `rulewright:${root.pathname}`;
const PIN_PREFIX = `${root.href}?client=`;
/** @type {Map<string, Build | null>} By client id. They are stored too, since an idle worker is stopped. */
const pins = new Map();

/** The host has a file that neither the wanted build nor this worker's own lists. */
class UnknownFileError extends Error {}

/** @param {string} name */
function addressOf(name) {
  return new URL(name.split("/").map(encodeURIComponent).join("/"), root).href;
}

/**
 * @param {Build} build
 * @param {string} name
 */
function hashOf(build, name) {
  return build.pages[name] ?? build.python[name];
}

/**
 * With its hash, so that builds can be stored side by side, and share the files that have not changed.
 * @param {Build} build
 * @param {string} name
 */
function keyOf(build, name) {
  return build.cdn.includes(name) ? name : `${addressOf(name)}?${hashOf(build, name)}`;
}

/** @param {Build} build */
function pythonOf(build) {
  return [...Object.keys(build.python), ...build.cdn];
}

/**
 * The file of a build that an address asks for.
 * @param {Build} build
 * @param {string} address
 */
function nameIn(build, address) {
  if (!address.startsWith(root.href)) return build.cdn.find((each) => each === address);
  const path = decodeURIComponent(new URL(address).pathname.slice(root.pathname.length));
  const names = [path, `${path}index.html`, `${path}.html`];
  return names.find((each) => Object.hasOwn(build.pages, each) || Object.hasOwn(build.python, each));
}

/**
 * @param {Response} response
 * @param {Build} build
 * @param {string} name
 */
async function belongsTo(response, build, name) {
  if (build.cdn.includes(name)) return true;
  const [hash, length] = hashOf(build, name)?.split("-") ?? [];
  const content = new Uint8Array(await response.clone().arrayBuffer());
  const digest = await crypto.subtle.digest(
    "SHA-256",
    length ? content.subarray(0, Number(length)) : content,
  );
  const digits = Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0"));
  return digits.join("").startsWith(hash);
}

/** @param {string} key */
function stored(key) {
  return caches.match(key, { cacheName: CACHE });
}

/**
 * @param {string} key
 * @param {Response} response
 */
async function store(key, response) {
  // A copy, since some hosts redirect page.html to page, and a redirect cannot answer a navigation.
  await (await caches.open(CACHE)).put(key, new Response(response.body, response));
}

/**
 * @param {Build} build
 * @param {string} name
 */
function download(build, name) {
  return fetch(build.cdn.includes(name) ? name : addressOf(name), { cache: "no-cache" });
}

/**
 * Throws unless the response is that build's file.
 * @param {Response} response
 * @param {Build} build
 * @param {string} name
 */
async function check(response, build, name) {
  if (!response.ok) throw new Error(`${name} gave status ${response.status}.`);
  if (await belongsTo(response, build, name)) return;
  if (await belongsTo(response, FILES, name)) throw new Error(`${name} has not been uploaded yet.`);
  throw new UnknownFileError(name);
}

/**
 * Store those of the files that are missing. With `recheck`, also those that were stored wrong.
 * @param {Build} build
 * @param {string[]} names
 */
async function storeMissing(build, names, { recheck = false } = {}) {
  const queue = names.values();
  const work = async () => {
    for (const name of queue) {
      const kept = await stored(keyOf(build, name));
      if (kept && (!recheck || (await belongsTo(kept, build, name)))) continue;
      const response = await download(build, name);
      await check(response, build, name);
      await store(keyOf(build, name), response);
    }
  };
  await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, work));
}

/**
 * @param {string} client
 * @param {Build | null} build
 */
async function pin(client, build) {
  pins.set(client, build);
  await store(PIN_PREFIX + client, Response.json(build)).catch(() => {});
}

/**
 * @param {string} client
 * @returns {Promise<Build | null>}
 */
async function buildOf(client) {
  const known = pins.get(client);
  if (known !== undefined) return known;
  const kept = await stored(PIN_PREFIX + client);
  const build = kept ? await kept.json() : FILES;
  pins.set(client, build);
  return build;
}

/** Forget the pages that have closed, but for the latest `spare`. Returns the clients that are still pinned. */
async function unpinClosed(spare = 0) {
  const cache = await caches.open(CACHE);
  const keys = await cache.keys(root.href, { ignoreSearch: true });
  const clients = keys.flatMap(({ url }) => (url.startsWith(PIN_PREFIX) ? url.slice(PIN_PREFIX.length) : []));
  const left = clients.splice(Math.max(clients.length - spare, 0));
  for (const client of clients) {
    if (await worker.clients.get(client)) left.push(client);
    else if (await cache.delete(PIN_PREFIX + client)) pins.delete(client);
  }
  return left;
}

/**
 * What to store of a build. Python is most of its size, so it is left out until free play has been used.
 * @param {Build} build
 */
async function wantedOf(build) {
  const kept = await (await caches.open(CACHE)).keys();
  const hadPython = kept.some(({ url }) => new URL(url).pathname.endsWith(".zip"));
  return [...Object.keys(build.pages), ...(hadPython ? pythonOf(build) : [])];
}

/** This fails, and leaves the last build in use, unless every file arrives as listed. */
async function install() {
  await storeMissing(FILES, await wantedOf(FILES), { recheck: true });
  await worker.skipWaiting();
}

async function activate() {
  await worker.clients.claim();
  for (const { id } of await worker.clients.matchAll({ type: "all" })) await pin(id, await buildOf(id));
  const builds = [FILES, ...(await Promise.all((await unpinClosed()).map(buildOf)))];
  const keysOf = (/** @type {Build} */ build) =>
    [...Object.keys(build.pages), ...pythonOf(build)].map((name) => keyOf(build, name));
  const needed = new Set(builds.flatMap((build) => (build ? keysOf(build) : [])));
  const cache = await caches.open(CACHE);
  for (const { url } of await cache.keys()) {
    // A still newer worker may be storing its files.
    if (worker.registration.installing || worker.registration.waiting) return;
    if (!needed.has(url) && !url.startsWith(PIN_PREFIX)) await cache.delete(url);
  }
}

/** @param {Response} response */
function hostIsDown({ status }) {
  return status >= 500 || status === 408 || status === 429;
}

/** @returns {Promise<Build | null>} Null if the host has something else at this address by now. */
async function buildOnHost() {
  const response = await fetch(worker.location.href, { cache: "no-cache" });
  if (hostIsDown(response)) throw new Error(`The host gave status ${response.status}.`);
  const listed = /^const FILES = (\{"pages".*"cdn".*\});/m.exec(await response.text());
  return listed && JSON.parse(listed[1]);
}

/**
 * The host's page, once all that it loads is stored. Throws if the host is down, or half way through an upload.
 * @param {string} address
 * @param {Promise<Response>} fetching
 * @returns {Promise<Page>}
 */
async function pageOnHost(address, fetching) {
  const [response, build] = await Promise.all([fetching, buildOnHost()]);
  if (hostIsDown(response)) throw new Error(`The host gave status ${response.status}.`);
  const name = build && nameIn(build, address);
  if (!name || response.type === "opaqueredirect") return { response, build: null };
  const isNew = JSON.stringify(build) !== JSON.stringify(FILES);
  try {
    await check(response, build, name);
    const parts = isNew ? (await wantedOf(build)).filter((each) => !each.endsWith(".html")) : [];
    await storeMissing(build, parts);
    return { response, build };
  } catch (error) {
    // A build that the host alters, or that there is no room for, will never be stored. It must still be seen.
    const full = error instanceof Error && error.name === "QuotaExceededError";
    if (isNew && (full || error instanceof UnknownFileError)) return { response, build: null };
    throw error;
  }
}

/**
 * The host's page, which is how a new build shows at once, and otherwise the stored one.
 * @param {FetchEvent} event
 */
async function openPage({ request, resultingClientId }) {
  const name = nameIn(FILES, request.url);
  const kept = name && (await stored(keyOf(FILES, name)));
  const fetching = fetch(request, { cache: "no-cache" });
  /** @returns {Promise<Page>} */
  const fallBack = async () =>
    kept ? { response: kept, build: FILES } : { response: await fetching, build: null };
  const late = new Promise((resolve) => kept && setTimeout(resolve, HOST_TIMEOUT_MS)).then(fallBack);
  const { response, build } = await Promise.race([pageOnHost(request.url, fetching).catch(fallBack), late]);
  await pin(resultingClientId, build);
  return response;
}

/**
 * A file that a page or one of its workers asks for.
 * @param {FetchEvent} event
 */
async function openFile({ request, clientId, resultingClientId }) {
  const build = await buildOf(clientId);
  if (resultingClientId) await pin(resultingClientId, build);
  const name = build && nameIn(build, request.url);
  if (!name) return fetch(request, { cache: "no-cache" });
  const kept = await stored(keyOf(build, name));
  if (kept) return kept;
  const response = await download(build, name);
  if (!response.ok) return response;
  if (!(await belongsTo(response, build, name))) return new Response(null, { status: 409 });
  await store(keyOf(build, name), response.clone()).catch(() => {});
  return response;
}

/**
 * Tell a page how many of free play's files are stored.
 * @param {MessagePort | undefined} port A page of an earlier build gives none.
 */
async function reportPython(port, failed = false) {
  const files = await Promise.all(pythonOf(FILES).map((name) => stored(keyOf(FILES, name))));
  port?.postMessage({ kept: files.filter(Boolean).length, of: files.length, failed });
}

/** @param {MessagePort | undefined} port */
async function keepPython(port) {
  try {
    for (const name of pythonOf(FILES)) {
      await storeMissing(FILES, [name]);
      await reportPython(port);
    }
  } catch {
    await reportPython(port, true);
  }
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  if (event.data === "keep-python") event.waitUntil(keepPython(event.ports[0]));
  if (event.data === "count-python") event.waitUntil(reportPython(event.ports[0]));
});
worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET" || !(url.startsWith(root.href) || FILES.cdn.includes(url))) return;
  if (mode === "navigate") {
    event.respondWith(openPage(event));
    event.waitUntil(unpinClosed(SPARE_PINS));
  } else if (/\.\w+$/.test(new URL(url).pathname)) {
    // Only files: the long poll by which `serve` reloads a page would hold up the next worker.
    event.respondWith(openFile(event));
  }
});
