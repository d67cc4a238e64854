// Passes documents to another phone with no signal: as QR codes in turn, or as a file through the share sheet.
import { keepAwake } from "../awake.js";
import { element } from "../dom.js";
import { qrCanvas } from "../share.js";
import { openSheet } from "../sheet.js";
import { fileStem, offerFile } from "../store/files.js";
import { pack } from "../store/links.js";
import { MOST_PARTS, partsOf } from "./parts.js";

const SHOWN_MS = 350;

async function sendFile(name, text) {
  // Android's share sheet takes text files but not JSON ones. Files are opened by what they hold.
  const files = [new File([text], `${name}.txt`, { type: "text/plain" })];
  try {
    if (navigator.canShare?.({ files })) return await navigator.share({ files });
  } catch (error) {
    if (error.name === "AbortError") return;
  }
  offerFile(`${name}.json`, text);
}

async function cyclingCodes(parts, signal) {
  const codes = await Promise.all(parts.map((part) => qrCanvas(part, "QR code to scan in the app")));
  const [place, caption] = [element("div"), element("span", { class: "label" })];
  let at = -1;
  let isPaused = false;
  function step() {
    at = (at + 1) % codes.length;
    place.replaceChildren(codes[at]);
    caption.textContent = `Code ${at + 1} of ${codes.length}`;
  }
  step();
  if (codes.length === 1) return place;
  const timer = setInterval(() => isPaused || step(), SHOWN_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  const next = element("button", { type: "button", class: "button", hidden: true, onclick: step }, "Next");
  function pause({ target }) {
    isPaused = !isPaused;
    target.setAttribute("aria-pressed", isPaused);
    next.hidden = !isPaused;
  }
  const pauser = element("button", { type: "button", class: "button", "aria-pressed": "false", onclick: pause }, "Pause");
  return element("div", {}, place, element("div", { class: "passing-controls" }, caption, next, pauser));
}

/** `documents` are one document and any that it owns. */
export async function openPassing(title, documents) {
  const parcel = documents.length === 1 ? documents[0] : { format: "segment-twelve/backup", version: 1, documents };
  const parts = partsOf(await pack(parcel));
  const fits = parts.length <= MOST_PARTS;
  const shown = new AbortController();
  const advice = fits ? ["On the other phone, open ", element("b", {}, "Characters › Scan or paste"), " and scan."]
    : `This would take over ${MOST_PARTS} QR codes. Send it as a file.`;
  const onclick = () => sendFile(fileStem(title), JSON.stringify(parcel));
  const dialog = openSheet(`Pass ${title}`, element("div", { class: "roster-actions passing" },
    element("p", {}, advice),
    fits && await cyclingCodes(parts, shown.signal),
    element("button", { type: "button", class: fits ? "button" : "button primary", "data-icon": "share", onclick }, "Send as a file")));
  dialog.addEventListener("close", () => shown.abort());
  keepAwake(shown.signal);
}
