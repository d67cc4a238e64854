// What every page shows of the offline store: progress, the word that it is ready, and the offer of an update.
import { element } from "./dom.js";
import { recall, remember } from "./stored.js";
import { toast } from "./toast.js";

export const percentStored = ({ stored, total }) => Math.floor((100 * stored) / (total || 1));

/** Adds the notices to the page, and returns the function that keeps them in step with a status. */
export function showNotices(applyUpdate) {
  const progress = element("progress", { max: 100, "aria-label": "Stored for offline use" });
  const label = element("span");
  const strip = element("div", { class: "offline-progress", hidden: true }, label, progress);
  const offer = element(
    "div",
    { class: "offline-offer", role: "alert", hidden: true },
    element("span", {}, "New release ready"),
    element("button", { class: "button", onclick: () => offer.remove() }, "Later"),
    element("button", { class: "button primary", onclick: applyUpdate }, "Update"),
  );
  document.body.append(element("aside", { "aria-label": "Offline use" }, strip, offer));
  let previous;

  return (status) => {
    strip.hidden = !["storing", "paused"].includes(status.state);
    progress.value = percentStored(status);
    label.textContent = `${status.state === "paused" ? "Storing paused at" : "Storing for offline"} ${progress.value}%`;
    offer.hidden = status.update !== "waiting";
    if (status.state !== previous) announce(status.state);
    previous = status.state;
  };
}

/** The download may end between two pages, so what the reader still has to hear is kept on the device. */
function announce(state) {
  if (state === "storing") remember("offline-announced", false);
  if (state === "full") toast("This device has no room to store the site for offline use.");
  if (state !== "ready" || recall("offline-announced", false)) return;
  toast("Ready offline: everything now works with no signal.");
  remember("offline-announced", true);
}
