import { callCore } from "../../core.js";
import { siteUrl } from "../../site.js";
import { addDocument, newId } from "../../store/documents.js";

/** Has the core's `method` make a character, and stores it. Returns the address of its sheet. */
export async function begin(method, args) {
  const { document } = await addDocument(await callCore(method, { id: newId(), ...args }));
  return siteUrl(`characters/sheet/?${new URLSearchParams({ id: document.id })}`);
}
