// The card on the offline page: what is stored, and the buttons to install, update or try again.
import { element } from "../dom.js";
import { percentStored } from "../offline-notices.js";
import { applyUpdate, install, refresh, watchOffline } from "../offline.js";

const STATES = {
  checking: ["Checking", "Looking at what this device has stored."],
  storing: ["Storing", "Keep the site open. You can read on meanwhile."],
  ready: ["Ready offline", "Every page, search and tool works with no signal."],
  paused: ["Paused", "The download will go on from here when the signal is back."],
  full: ["No room", "Free some space on this device, then try again."],
  mismatch: ["Not stored", "The host sent a missing or altered file. If this lasts, tell whoever published the site."],
  unsupported: ["Online only", "Storing needs an https:// address and a browser that allows site data."],
};
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

function details({ state, stored, total, hasReference, release, update }) {
  if (!total) return "";
  const sentences = [`${megabytes(stored)} of ${megabytes(total)} MB stored, release ${release}.`];
  if (hasReference && state !== "ready") sentences.push("Rules and search already work offline.");
  if (update === "storing") sentences.push("Fetching an update.");
  return sentences.join(" ");
}

export function mount(card, signal) {
  const title = element("strong", { role: "status" });
  const advice = element("p");
  const progress = element("progress", { max: 100, "aria-label": "Share of the site stored" });
  const figures = element("p", { class: "offline-figures" });
  const installButton = element("button", { class: "button primary", onclick: install }, "Install the app");
  const updateButton = element("button", { class: "button primary", onclick: applyUpdate }, "Update now");
  const retryButton = element("button", { class: "button", onclick: refresh }, "Try again");
  const buttons = element("div", { class: "buttons" }, installButton, updateButton, retryButton);
  card.replaceChildren(title, advice, progress, figures, buttons);

  watchOffline((status) => {
    if (card.dataset.state !== status.state) [title.textContent, advice.textContent] = STATES[status.state];
    card.dataset.state = status.state;
    progress.value = percentStored(status);
    progress.hidden = !status.total;
    figures.textContent = details(status);
    installButton.hidden = !status.installer;
    updateButton.hidden = status.update !== "waiting";
    retryButton.hidden = !["paused", "full", "mismatch"].includes(status.state);
  }, signal);
}
