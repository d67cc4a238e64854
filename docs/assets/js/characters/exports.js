// Every way in which a character leaves this device: a link, a QR code, paper, a write-up or a file.
import { activeCampaign } from "../campaigns/active.js";
import { callCore } from "../core.js";
import { element } from "../dom.js";
import { openPassing } from "../passing/send.js";
import { share, showQr } from "../share.js";
import { openSheet } from "../sheet.js";
import { siteUrl } from "../site.js";
import { fileStem, offerFile } from "../store/files.js";
import { characterLink } from "../store/links.js";
import { toast } from "../toast.js";
import { report } from "../widgets/faults.js";
import { printUrl } from "./addresses.js";
import { withPlayState } from "./play/stored.js";
import { nameOf } from "./words.js";

const WRITE_UPS = {
  text: { title: "Plain text", ending: "txt", type: "text/plain" },
  markdown: { title: "Markdown", ending: "md", type: "text/markdown" },
};

const fileName = (character, ending) => `${fileStem(nameOf(character))}.${ending}`;

async function openWriteUp(character, style) {
  const { title, ending, type } = WRITE_UPS[style];
  const text = await callCore("write_up", { document: character, style, campaign: activeCampaign() });
  const field = element("textarea", { class: "write-up", rows: 14, wrap: "off", readonly: true, "aria-label": "Write-up" }, text);
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      toast("Copied");
    } catch {
      field.select();
      toast("It is selected: copy it from there.");
    }
  }
  const save = () => offerFile(fileName(character, ending), text, `${type};charset=utf-8`);
  const buttons = [
    element("button", { type: "button", class: "button primary", onclick: copy }, "Copy"),
    element("button", { type: "button", class: "button", onclick: save }, "Save as a file"),
  ];
  openSheet(title, field, element("div", { class: "buttons" }, buttons));
}

/** `stored` says that the roster holds the character as it is here, so that its printed sheet can have the portrait. */
export async function openExports(character, { stored = false } = {}) {
  // Made first, since a share sheet opens only straight after a tap.
  const url = await characterLink(character);
  const title = nameOf(character);
  const printed = stored ? printUrl(character) : siteUrl(`characters/print/${new URL(url).hash}`);
  const words = (label, hint) => [element("b", {}, label), element("span", {}, hint)];
  function choice(label, hint, act) {
    const onclick = () => Promise.resolve(act()).catch(report);
    return element("button", { type: "button", onclick }, words(label, hint));
  }
  const choices = [
    choice("Share a link", "Read-only, with no portrait", () => share({ title, text: title, url })),
    choice("QR code", "The same link, to scan", () => showQr({ title, url })),
    choice("Pass to a phone", stored ? "As it stands; needs no signal" : "Needs no signal", async () => openPassing(title, stored ? await withPlayState(character) : [character])),
    element("a", { href: printed }, words("Print", "On paper, or as a PDF")),
    choice(WRITE_UPS.text.title, "A write-up, as in the book", () => openWriteUp(character, "text")),
    choice(WRITE_UPS.markdown.title, "For a wiki or a forum", () => openWriteUp(character, "markdown")),
    choice("Character file", "For any device, with no portrait", () => offerFile(fileName(character, "json"), JSON.stringify(character, null, 2))),
  ];
  return openSheet("Share or print", element("div", { class: "exports" }, choices));
}
