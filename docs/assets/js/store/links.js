// A link carries a whole document in its fragment, which no server sees: JSON, in zlib, in base64url.
import { siteUrl } from "../site.js";
import { StoreError } from "./database.js";
import { CHARACTER } from "./documents.js";
import { base64, MOST_BYTES, readFile, tooLarge } from "./files.js";

// Fed in small pieces, so that unpacking stops soon after the limit however well the rest packs.
const PIECE = 1024;

export async function pack(document) {
  const stream = new Blob([JSON.stringify(document)]).stream().pipeThrough(new CompressionStream("deflate"));
  return (await base64(await new Response(stream).blob())).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function unpack(packed) {
  if (packed.length > MOST_BYTES) throw tooLarge("That link");
  const parts = [];
  let size = 0;
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (each) => each.charCodeAt(0));
    let at = 0;
    const pull = (source) => (at < bytes.length ? source.enqueue(bytes.slice(at, (at += PIECE))) : source.close());
    const reader = new ReadableStream({ pull }).pipeThrough(new DecompressionStream("deflate")).getReader();
    for (let part; size <= MOST_BYTES && (part = (await reader.read()).value); size += part.length) parts.push(part);
  } catch (error) {
    // zlib ends with a checksum, so no cut or changed link gets through.
    throw new StoreError("input", "This link is cut off or damaged. Ask for it again, or for a file.", error);
  }
  if (size > MOST_BYTES) throw tooLarge("What this link holds");
  return new Blob(parts);
}

export const characterLink = async (document) => siteUrl(`characters/sheet/#c=${await pack(document)}`);

/** The character in a fragment, or in a pasted message with such a link in it. */
export async function readCharacterLink(text) {
  const packed = /(?:^|#)c=([\w-]*)/.exec(text)?.[1];
  if (packed === undefined) throw new StoreError("input", "That is not a character's share link, which has #c= in it.");
  const [document] = (await readFile(await unpack(packed))).documents;
  if (document?.format !== CHARACTER) throw new StoreError("input", "That link holds no character.");
  return document;
}
