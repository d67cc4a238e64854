import { element } from "./dom.js";

const SHOWN_MS = 3500;

// Screen readers announce changes only in a region that was already there.
const region = document.body.appendChild(element("div", { role: "status" }));

/** Says something brief above the bottom bar. */
export function toast(message) {
  const note = element("div", { class: "toast", popover: "manual" }, message);
  region.replaceChildren(note);
  note.showPopover();
  setTimeout(() => note.remove(), SHOWN_MS);
}
