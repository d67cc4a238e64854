// Sends a rule or a result to someone else: by the system's share sheet, the clipboard or a QR code.
import { element, iconButton } from "./dom.js";
import { openSheet } from "./sheet.js";
import { toast } from "./toast.js";

// The most bytes that a QR code holds.
export const QR_LIMIT = 2953;

export async function share({ title, text, url }) {
  try {
    if (navigator.share) return await navigator.share({ title, text, url });
  } catch (error) {
    if (error.name === "AbortError") return;
  }
  const message = `${text}\n${url}`;
  try {
    await navigator.clipboard.writeText(message);
    toast("Copied, with its link");
  } catch {
    const field = element("textarea", { class: "qr-address", rows: 6, readonly: true, "aria-label": "Text to copy" }, message);
    openSheet("Copy this", field);
    field.select();
  }
}

export async function qrCanvas(text, label) {
  const { encode } = await import("../vendor/uqr.js");
  const { data, size } = encode(text, { border: 4 });
  const canvas = element("canvas", { class: "qr", width: size, height: size, role: "img", "aria-label": label });
  const pen = canvas.getContext("2d");
  data.flat().forEach((dark, at) => {
    pen.fillStyle = dark ? "#000" : "#fff";
    pen.fillRect(at % size, Math.floor(at / size), 1, 1);
  });
  return canvas;
}

export async function showQr({ title, url }) {
  if (url.length > QR_LIMIT) return toast("This link is too long for a QR code. Share it instead.");
  const canvas = await qrCanvas(url, "QR code of the link");
  const address = element("input", { class: "qr-address", readonly: true, value: url, "aria-label": "Link", onfocus: () => address.select() });
  openSheet(title, canvas, address);
}

/** A share button and a QR button. `getContent` gives `{title, text, url}`, or a promise of it, at each tap. */
export function shareButtons(getContent, subject = "") {
  return element(
    "span",
    { class: "share-buttons" },
    iconButton("share", `Share ${subject}`.trim(), async () => share(await getContent())),
    iconButton("qr", subject ? `QR code for ${subject}` : "QR code", async () => showQr(await getContent())),
  );
}
