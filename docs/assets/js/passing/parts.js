// Packed text as a run of links, one to a QR code: receive/#part=CHECK.NUMBER.COUNT.PIECE.
import { siteUrl } from "../site.js";

// A code this full is about 75 modules wide, which a phone reads from another's screen at arm's length.
const PIECE = 360;
export const MOST_PARTS = 200;
const PART = /#part=([\w-]{8})\.(\d{1,3})\.(\d{1,3})\.([\w-]+)/;

// zlib ends with a checksum of all that it holds. That tells one run from another, and unpacking verifies it.
const checkOf = (packed) => packed.slice(-8);

export function partsOf(packed) {
  const count = Math.ceil(packed.length / PIECE);
  const size = Math.ceil(packed.length / count);
  const piece = (at) => packed.slice(at * size, (at + 1) * size);
  return Array.from({ length: count }, (_, at) => siteUrl(`receive/#part=${checkOf(packed)}.${at + 1}.${count}.${piece(at)}`));
}

/** Null unless `text` holds a part. */
export function readPart(text) {
  const [, check, number, count, piece] = PART.exec(text) ?? [];
  const part = { check, at: number - 1, count: Number(count), piece };
  return part.at >= 0 && part.at < part.count && part.count <= MOST_PARTS ? part : null;
}

/** Gathers parts in any order. Two runs in view at once do not spoil each other. */
export class Gathering {
  #runs = new Map();

  /** Returns `have`, a flag for each part of its run, and `packed` once they are all there. */
  add({ check, at, count, piece }) {
    const key = `${check}.${count}`;
    const pieces = (this.#runs.get(key) ?? Array(count).fill("")).with(at, piece);
    const have = pieces.map(Boolean);
    if (have.includes(false)) {
      this.#runs.set(key, pieces);
      return { have };
    }
    this.#runs.delete(key);
    return { have, packed: pieces.join("") };
  }
}
