// Files out and in. Whatever comes in is read and checked by the core.
import { callCore } from "../core.js";
import { element } from "../dom.js";
import { StoreError } from "./database.js";

// The core has the same limit. It is here too so that a huge file is refused before it is read.
export const MOST_BYTES = 10_000_000;
const LONGEST_FILE_NAME = 60;
const REVOKE_AFTER_MS = 60_000;

export const tooLarge = (subject) => new StoreError("input", `${subject} is over the limit of ${MOST_BYTES / 1e6} MB.`);

/** A name as the start of a file's. */
export function fileStem(name) {
  const words = name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["Unnamed"];
  return [...words.join("-")].slice(0, LONGEST_FILE_NAME).join("");
}

/** Downloads `text` as a file. */
export function offerFile(name, text, type = "application/json") {
  const href = URL.createObjectURL(new Blob([text], { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_AFTER_MS);
}

function dataUrl(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(new StoreError("input", "That file could not be read.", reader.error));
    reader.readAsDataURL(blob);
  });
}

export const base64 = async (blob) => (await dataUrl(blob.slice())).split(",")[1] ?? "";

/** What a backup or a single document's file holds: `{documents, deleted, logs}`. */
export async function readFile(blob) {
  if (blob.size > MOST_BYTES) throw tooLarge("That file");
  return callCore("open_file", { content: await base64(blob) });
}
