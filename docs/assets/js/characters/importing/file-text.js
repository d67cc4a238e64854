// The browser's one way from a write-up's file to its text.
import { MOST_BYTES, tooLarge } from "../../store/files.js";

const ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"];
const NOT_TEXT = "That is not plain text. In a word processor or spreadsheet, choose Save As, then Plain Text (.txt) or CSV. "
  + "From a PDF or a picture, copy the text and paste it, or save it as a .txt file.";

/** The detector names encodings as Python does, which leaves the order of UTF-16 to its mark. */
const labelOf = (encoding, bytes) => ({ "utf-8-sig": "utf-8", "utf-16-le": "utf-16le", "utf-16-be": "utf-16be", "utf-16": bytes[0] === 0xfe ? "utf-16be" : "utf-16le" })[encoding] ?? encoding;

export async function fileText(file) {
  if (file.size > MOST_BYTES) throw tooLarge("That file");
  if (!file.size) throw new Error("That file is empty.");
  const [{ chardet }, buffer] = await Promise.all([import("../../../vendor/jschardet.js"), file.arrayBuffer()]);
  const bytes = new Uint8Array(buffer);
  const { encoding } = chardet.detect(bytes, { maxBytes: MOST_BYTES, includeEncodings: ENCODINGS, compatNames: false });
  if (!encoding) throw new Error(NOT_TEXT);
  return new TextDecoder(labelOf(encoding, bytes)).decode(bytes);
}
