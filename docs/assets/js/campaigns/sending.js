// A campaign leaves as one link, its QR code or a file, and comes back in by any of them.
import { element } from "../dom.js";
import { openPassing } from "../passing/send.js";
import { QR_LIMIT, share, showQr } from "../share.js";
import { openSheet } from "../sheet.js";
import { siteUrl } from "../site.js";
import { StoreError } from "../store/documents.js";
import { fileStem, offerFile, readFile } from "../store/files.js";
import { pack, unpack } from "../store/links.js";
import { CAMPAIGN, nameOf } from "./shelf.js";

// Messaging apps cut or refuse much longer links.
const LONGEST_LINK = 8000;
const PACKED = /(?:^|#)campaign=([\w-]*)/;

export const isCampaignLink = (text) => PACKED.test(text);

export async function readCampaignFile(blob) {
  const { documents } = await readFile(blob);
  if (documents.length === 1 && documents[0].format === CAMPAIGN) return documents[0];
  throw new StoreError("input", "That is not a campaign. Characters and backups open from the Characters page.");
}

/** The campaign in a fragment, or in a pasted message with such a link in it. */
export async function readCampaignLink(text) {
  if (!isCampaignLink(text)) throw new StoreError("input", "That is not a campaign's link, which has #campaign= in it.");
  return readCampaignFile(await unpack(PACKED.exec(text)[1]));
}

const saveFile = (document) => offerFile(`${fileStem(nameOf(document))}-campaign.json`, JSON.stringify(document, null, 2));

export async function openSending(document) {
  const title = nameOf(document);
  const url = siteUrl(`campaigns/#campaign=${await pack(document)}`);
  const [fitsLink, fitsQr] = [url.length <= LONGEST_LINK, url.length <= QR_LIMIT];
  function choice(label, act, primary) {
    function onclick() {
      dialog.close();
      act();
    }
    return element("button", { type: "button", class: primary ? "button primary" : "button", onclick }, label);
  }
  const advice = fitsQr ? "Players see what it changes before they accept it. After a change, send it again."
    : fitsLink ? "This campaign is too large for one QR code. Send the link, or pass it to a phone."
    : "This campaign is too large for a link. Pass it to a phone, or save it as a file.";
  const dialog = openSheet(`Send ${title}`, element("div", { class: "roster-actions" },
    element("p", { class: "muted" }, advice),
    fitsLink && choice("Send the link", () => share({ title, text: `${title}, a HERO System campaign`, url }), true),
    fitsQr && choice("Show a QR code", () => showQr({ title, url })),
    choice("Pass to a phone", () => openPassing(title, [document])),
    choice("Save as a file", () => saveFile(document), !fitsLink)));
}
