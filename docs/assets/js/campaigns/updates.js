// A new release may change the rules beneath a stored overlay, so the core works it out again.
import { watchOffline } from "../offline.js";
import { activeRecord } from "./active.js";

let running = "";

export const currentRelease = () => running;

export function refreshAfterUpdates() {
  let tried = false;
  watchOffline(({ release, state }) => {
    running = release;
    const record = activeRecord();
    // Without a service worker nothing names the release, so any load may be a new one.
    const isStale = record && (release ? release !== record.release : state === "unsupported");
    if (tried || !isStale) return;
    tried = true;
    import("./shelf.js").then(({ refreshActive }) => refreshActive()).catch(console.warn);
  });
}
