// The page's part in memory snapshots: when to make one, and noticing one that took the tab down.
import { root } from "./site.js";

const QUIET_MS = 2000;
const RESTORING = `seg12:${root.pathname}:restoring`;
let planned = false;

/** Once a page load, and only when the site is stored, so that it takes neither the download's signal nor its room. */
export function snapshotWhenIdle(isIdle) {
  if (planned) return;
  planned = true;
  const waiting = setInterval(() => {
    if (!isIdle() || document.documentElement.dataset.offline !== "ready") return;
    clearInterval(waiting);
    const maker = new Worker(new URL("snapshot-worker.js", import.meta.url), { type: "module" });
    maker.onerror = (event) => event.preventDefault();
  }, QUIET_MS);
}

function withTabStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null; // Storage is denied, so there is no snapshot to guard against.
  }
}

/** The mark outlasts a crash of the tab, but not an orderly leaving. */
export function markRestoring(restoring) {
  withTabStorage((storage) => (restoring ? storage.setItem(RESTORING, "yes") : storage.removeItem(RESTORING)));
}

export const restoreFailed = () => Boolean(withTabStorage((storage) => storage.getItem(RESTORING)));

addEventListener("pagehide", () => markRestoring(false));
