// Serves one release from the device. The build puts RELEASE above this line.
// Files are stored under their hashes, so a download resumes, an update fetches only what changed,
// and a worker can never be handed another release's file.
/* global RELEASE */

const scope = registration.scope;
const NAME = `seg12:${new URL(scope).pathname}`; // Several sites can share one origin.
const IN_USE = `${scope}.stored/in-use`;
const PARALLEL_DOWNLOADS = 6;
const STALL_MS = 30_000;
const REPORT_MS = 200;
const TYPES = {
  html: "text/html; charset=utf-8",
  css: "text/css",
  js: "text/javascript",
  svg: "image/svg+xml",
  wasm: "application/wasm",
};

const files = new Map(
  ["reference", "python"].flatMap((tier) =>
    Object.entries(RELEASE[tier]).map(([path, [hash, size]]) => {
      // Two paths with the same bytes may need different types.
      const extension = path === "" || path.endsWith("/") ? "html" : path.split(".").pop();
      const url = new URL(path, scope).href;
      return [url, { url, tier, hash, size, type: TYPES[extension], key: `${scope}.stored/${hash}.${extension}` }];
    }),
  ),
);
const pages = new BroadcastChannel(NAME);
const downloads = new Map();
const arrived = new Map(); // Bytes so far of each file on its way.
let storing;
let checking;

class WrongBytes extends Error {}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => {
  if (event.data === "store") event.waitUntil(storeAll("current"));
  if (event.data === "check") event.waitUntil(checkAll());
  if (event.data === "take-over") event.waitUntil(skipWaiting());
});
addEventListener("fetch", (event) => {
  if (event.request.method !== "GET") return;
  // Damage may stop a page's scripts from asking for a check, so a reload asks too.
  if (event.request.mode === "navigate" && ["no-cache", "reload"].includes(event.request.cache)) event.waitUntil(checkAll());
  const { origin, pathname, search } = new URL(event.request.url);
  const url = origin + pathname.replace(/\/index\.html$/, "/");
  if (files.has(url)) event.respondWith(serve(files.get(url), event.request));
  else if (files.has(`${url}/`)) event.respondWith(Response.redirect(`${url}/${search}`));
  else if (event.request.mode === "navigate") event.respondWith(fetch(event.request).catch(notStored));
});

/** A whole release gives way only to another whole one. With none to protect, this one starts serving at once. */
async function install() {
  const inUse = await (await caches.match(IN_USE, { cacheName: NAME }))?.json();
  const stored = await storedKeys();
  if (!registration.active || !inUse?.every((key) => stored.has(key))) return skipWaiting();
  if ((await storeAll("update")) !== "ready") throw new Error("The update is incomplete. It will resume later.");
}

async function activate() {
  const cache = await caches.open(NAME);
  const keys = new Set([...files.values()].map((file) => file.key));
  await cache.put(IN_USE, Response.json([...keys]));
  await clients.claim();
  if (registration.installing || registration.waiting) return; // Their files are not litter.
  const litter = [...(await storedKeys())].filter((key) => key !== IN_USE && !keys.has(key));
  await Promise.all(litter.map((key) => cache.delete(key)));
}

async function storedKeys() {
  const cache = await caches.open(NAME);
  return new Set((await cache.keys()).map((request) => request.url));
}

/** Replaces the stored files that are unreadable or altered. Hashing each as it is served would slow every start. */
function checkAll() {
  checking ??= replaceDamaged().finally(() => (checking = undefined));
  return checking;
}

async function replaceDamaged() {
  const cache = await caches.open(NAME);
  let found = false;
  await inParallel([...files.values()], async (file) => {
    const isSound = await cache.match(file.key).then((stored) => !stored || hasHash(file, stored)).catch(() => false);
    if (isSound) return;
    found = true;
    await cache.delete(file.key);
  });
  if (!found) return;
  await storing; // One under way has taken the damaged files for sound.
  await storeAll("current");
}

/** Stores whatever is missing and tells the pages how it goes. Resolves to the state in which it ended. */
function storeAll(role) {
  storing ??= storeMissing(role).finally(() => (storing = undefined));
  return storing;
}

async function storeMissing(role) {
  const missing = new Set(files.values());
  const total = [...missing].reduce((sum, file) => sum + file.size, 0);
  const report = (state) => {
    const hasReference = ![...missing].some((file) => file.tier === "reference");
    const toCome = [...missing].reduce((sum, file) => sum + Math.max(0, file.size - (arrived.get(file) ?? 0)), 0);
    pages.postMessage({ role, state, release: RELEASE.id, stored: total - toCome, total, hasReference });
    return state;
  };
  let reporting;
  try {
    const stored = await storedKeys();
    for (const file of missing) if (stored.has(file.key)) missing.delete(file);
    if (missing.size) report("storing");
    reporting = setInterval(report, REPORT_MS, "storing");
    for (const tier of ["reference", "python"]) {
      const queue = [...missing].filter((file) => file.tier === tier);
      await inParallel(queue, async (file) => {
        if (!(await fromDevice(file))) await keep(file, await download(file));
        missing.delete(file);
      });
    }
    return report("ready");
  } catch (error) {
    return report(error instanceof WrongBytes ? "mismatch" : error.name === "QuotaExceededError" ? "full" : "paused");
  } finally {
    clearInterval(reporting);
  }
}

/** A lane stops at its first failure, so one bad file holds up no other, and a lost signal ends it quickly. */
async function inParallel(queue, work) {
  const lane = async () => {
    while (queue.length) await work(queue.shift());
  };
  const lanes = await Promise.allSettled(Array.from({ length: PARALLEL_DOWNLOADS }, lane));
  const failed = lanes.find(({ status }) => status === "rejected");
  if (failed) throw failed.reason;
}

const fromDevice = (file) => caches.match(file.key, { cacheName: NAME }).catch(() => undefined);
const asResponse = (blob) => new Response(blob, { headers: { "Content-Type": blob.type } });

async function keep(file, blob) {
  const cache = await caches.open(NAME);
  await cache.put(file.key, asResponse(blob));
}

/** The file's checked bytes. The browser's own cache is tried first, since the page may just have loaded them. */
function download(file) {
  if (!downloads.has(file)) {
    const checked = fetchChecked(file, "force-cache").catch((error) => {
      if (error instanceof WrongBytes) return fetchChecked(file, "reload");
      throw error;
    });
    downloads.set(file, checked.finally(() => downloads.delete(file)));
  }
  return downloads.get(file);
}

async function fetchChecked(file, cache) {
  const blob = await fetchBlob(file, cache);
  if (!(await hasHash(file, blob))) throw new WrongBytes(file.url);
  return blob;
}

async function hasHash(file, body) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await body.arrayBuffer()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("").startsWith(file.hash);
}

/** Counts the bytes as they come, and gives up on a connection that has gone quiet. */
async function fetchBlob(file, cache) {
  const stall = new AbortController();
  const startTimer = () => setTimeout(() => stall.abort(), STALL_MS);
  let timer = startTimer();
  try {
    const response = await fetch(file.url, { cache, signal: stall.signal });
    if (response.status >= 500) throw new Error(`${file.url} gave status ${response.status}.`);
    const reader = response.body.getReader();
    const chunks = [];
    for (let chunk; (chunk = (await reader.read()).value); ) {
      chunks.push(chunk);
      arrived.set(file, (arrived.get(file) ?? 0) + chunk.length);
      clearTimeout(timer);
      timer = startTimer();
    }
    return new Blob(chunks, { type: file.type ?? response.headers.get("Content-Type") ?? "" });
  } finally {
    clearTimeout(timer);
    arrived.delete(file);
  }
}

async function serve(file, request) {
  const stored = await fromDevice(file);
  if (stored) return stored;
  try {
    const blob = await download(file);
    await keep(file, blob).catch(() => {}); // A full device still reads online; storeAll reports it.
    return asResponse(blob);
  } catch (error) {
    if (error instanceof WrongBytes) return serveChanged(request);
    return request.mode === "navigate" ? notStored() : Response.error();
  }
}

/** The host has other bytes for a file that is not stored: it has a newer release, or it alters what it serves. */
async function serveChanged(request) {
  await registration.update().catch(() => {});
  const newer = registration.installing ?? registration.waiting;
  if (!newer) return fetch(request);
  newer.postMessage("take-over");
  return notice(503, "A new release is arriving. This page will reload.", '<meta http-equiv="refresh" content="2">');
}

function notStored() {
  return notice(404, `This page is not on this device, and there is no signal. <a href="${scope}">Go to the rules</a>.`);
}

function notice(status, message, head = "") {
  const html = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
    <meta name="color-scheme" content="light dark"><link rel="icon" href="data:,">${head}
    <title>Segment Twelve</title><h1>Segment Twelve</h1><p>${message}`;
  return new Response(html, { status, headers: { "Content-Type": TYPES.html } });
}
