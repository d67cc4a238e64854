// Tells this tab and every other which document was written.
import { NAME } from "./database.js";

// A channel never hears itself, so speaking and listening are apart.
const speaker = new BroadcastChannel(NAME);
const hearer = new BroadcastChannel(NAME);

export const announce = (id) => speaker.postMessage(id);

/** Calls `listener(id)` after each write, and with no id when the tab wakes, since a frozen one hears nothing. */
export function onAnyChange(listener, signal) {
  hearer.addEventListener("message", ({ data }) => listener(data ?? undefined), { signal });
  document.addEventListener("visibilitychange", () => document.hidden || listener(), { signal });
}
