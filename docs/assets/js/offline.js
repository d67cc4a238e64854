// Registers the service worker, and keeps track of what is stored and whether an update waits.
import { showNotices } from "./offline-notices.js";
import { root, siteUrl } from "./site.js";

const RETRY_MS = 15_000;
const RELOAD_RETRY_MS = 250;
const changes = new EventTarget();
let registration;
let hadRelease = false;

/**
 * `state` is checking, storing, ready, paused (no signal), full, mismatch (the host sent other bytes) or unsupported.
 * `update` is none, storing or waiting. `installer` is the browser's install prompt, where it offers one.
 */
const status = { state: "checking", stored: 0, total: 0, hasReference: false, release: "", update: "none", installer: null };
export { status as offlineStatus };

function change(news) {
  Object.assign(status, news);
  document.documentElement.dataset.offline = status.state;
  changes.dispatchEvent(new Event("change"));
}

/** Calls `show(status)` now and after each change, until `signal` aborts. */
export function watchOffline(show, signal) {
  changes.addEventListener("change", () => show(status), { signal });
  show(status);
}

/** Switches to the waiting release, which reloads every tab. */
export function applyUpdate() {
  registration.waiting?.postMessage("take-over");
}

export function install() {
  status.installer.prompt();
  change({ installer: null });
}

export async function startOffline() {
  watchOffline(showNotices(applyUpdate));
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    change({ installer: event });
  });
  addEventListener("appinstalled", () => {
    change({ installer: null });
    navigator.storage.persist();
  });
  // There are no service workers without HTTPS, or where the browser denies storage.
  if (navigator.serviceWorker) {
    reloadOnNewRelease();
    new BroadcastChannel(`seg12:${root.pathname}`).onmessage = ({ data }) => hear(data);
    registration = await navigator.serviceWorker.register(siteUrl("sw.js"), { updateViaCache: "none" }).catch(() => {});
  }
  if (!registration) return change({ state: "unsupported" });
  // A forced reload leaves a tab outside the worker, but it must still follow an update.
  hadRelease ||= registration.active?.state === "activated";
  registration.addEventListener("updatefound", followNewWorker);
  followNewWorker();
  resume();
  addEventListener("online", refresh);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  // Asking again also revives a worker that the browser stopped in mid-download.
  setInterval(() => ["checking", "storing", "paused"].includes(status.state) && resume(), RETRY_MS);
}

function reloadOnNewRelease() {
  // A first visit may be under the worker of another site, further up the same origin.
  const isOurs = () => navigator.serviceWorker.controller?.scriptURL === siteUrl("sw.js");
  hadRelease = isOurs();
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (hadRelease) reloadWhenFree();
    hadRelease = isOurs();
  });
}

/** What is typed in an open sheet, and a step that awaits the core, are not stored yet. */
function reloadWhenFree() {
  if (document.querySelector("dialog[open], [aria-busy=true]")) setTimeout(reloadWhenFree, RELOAD_RETRY_MS);
  else location.reload();
}

function hear({ role, ...progress }) {
  if (role === "update") {
    if (progress.state !== "ready") change({ update: progress.state === "storing" ? "storing" : "none" });
    return;
  }
  change(progress);
  if (progress.state === "mismatch") lookForUpdate();
}

function followNewWorker() {
  const offer = () => change({ update: registration.waiting && registration.active ? "waiting" : "none" });
  registration.installing?.addEventListener("statechange", ({ target }) => {
    if (target.state === "activated") resume();
    offer();
  });
  offer();
}

function resume() {
  registration?.active?.postMessage("store");
}

/** Has the stored files checked against their hashes, and any damaged one fetched again. */
export function checkFiles() {
  navigator.serviceWorker?.controller?.postMessage("check");
}

function lookForUpdate() {
  registration?.update().catch(() => {}); // With no signal there is nothing to find.
}

/** Goes on with the download, and looks for a new release. */
export function refresh() {
  resume();
  lookForUpdate();
}
