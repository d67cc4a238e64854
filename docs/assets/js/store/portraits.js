// A portrait is a document of its own, so that edits, versions and links do not carry it.
import { StoreError, transact } from "./database.js";
import { eraseDocument, ownedId, putDocument } from "./documents.js";
import { MOST_BYTES, tooLarge } from "./files.js";

const FORMAT = "segment-twelve/portrait";
const LONGEST_SIDE = 640;
const idFor = (owner) => ownedId(owner, "portrait");

/** An address for an `<img>`, or null. */
export async function loadPortrait(owner) {
  const record = await transact("readonly", ({ documents }) => documents.get(idFor(owner)));
  return record?.document.image ?? null;
}

/** Stores a small copy of the picture, which also drops a photo's location, and returns its address. */
export async function savePortrait(owner, file) {
  if (file.size > MOST_BYTES) throw tooLarge("That picture");
  const picture = await createImageBitmap(file).catch((error) => {
    throw new StoreError("input", "That file is not a picture that this browser can read. Try a JPEG or a PNG.", error);
  });
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const [width, height] = [picture.width, picture.height].map((side) => Math.ceil(side * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "#fff", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, width, height);
  pen.drawImage(picture, 0, 0, width, height);
  const image = canvas.toDataURL("image/jpeg", 0.82);
  await putDocument({ format: FORMAT, version: 1, id: idFor(owner), owner, image });
  return image;
}

export const removePortrait = (owner) => eraseDocument(idFor(owner));

export async function copyPortrait(from, owner) {
  const image = await loadPortrait(from);
  if (image) await putDocument({ format: FORMAT, version: 1, id: idFor(owner), owner, image });
}
