// Keeps one memory snapshot on the device, under the hashes of the Python that made it.
import { bodyOf } from "./runtime.js";
import { root } from "./site.js";

const NAME = `seg12:${root.pathname}:snapshot`; // Several sites can share one origin.
const FORMAT = 2; // Raise it when python.js changes how it takes or packs a snapshot.

/** Guards against damage only. `crypto.subtle` would first copy the whole snapshot. */
function checksum(buffer) {
  const words = new Int32Array(buffer, 0, buffer.byteLength >>> 2);
  let sum = 0;
  for (let at = 0; at < words.length; at++) sum = Math.imul(((sum << 13) | (sum >>> 19)) ^ words[at], 0x9e3779b1);
  return [buffer.byteLength, sum, ...new Uint8Array(buffer, words.byteLength)].join("_");
}

async function hash(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest.subarray(0, 10), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function keyOf({ build, stdlib, core }) {
  const hashes = await Promise.all([stdlib, core].map(hash));
  return [FORMAT, build, ...hashes].join("-");
}

/** `{ snapshot }` if the promised release has a sound one, and `{ wanted: true }` if one should be made. */
export async function readSnapshot(release) {
  // There is one entry at most, so reading it need not wait for the release.
  const [stored] = await (await caches.open(NAME)).matchAll();
  const [snapshot, key] = await Promise.all([stored && bodyOf(stored).catch(() => {}), release.then(keyOf)]);
  if (!snapshot) return { wanted: true };
  const sound = stored.headers.get("Checksum") === checksum(snapshot);
  if (!sound || stored.headers.get("Key") !== key) return { wanted: true };
  return snapshot.byteLength ? { snapshot } : {};
}

/** Replaces whatever was stored. */
export async function writeSnapshot(release, snapshot) {
  const headers = { Key: await keyOf(release), Checksum: checksum(snapshot) };
  await (await caches.open(NAME)).put(`${root}.snapshot`, new Response(snapshot, { headers }));
}

/** A sound snapshot that failed would fail again. An empty one says that this release goes without. */
export async function refuseSnapshots(release) {
  await writeSnapshot(await release, new ArrayBuffer(0));
}
