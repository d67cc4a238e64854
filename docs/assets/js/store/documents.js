// Documents of any `format`, each with an `id`. One that names an `owner`, as a portrait does, goes where that goes.
// A record is `{document, revision, savedAt}`, with `deletedAt` while it is deleted.
import { announce, onAnyChange } from "./changes.js";
import { rowsOf, SERIES, StoreError, transact } from "./database.js";
import { clashes, firstRecord, recover, replace } from "./writing.js";

export { StoreError };

export const CHARACTER = "segment-twelve/character";

export const newId = () => Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** The id of the one document of its `kind` that `owner` can have. */
export const ownedId = (owner, kind) => `${owner}:${kind}`;

/** A copy of an owned document, for another owner. */
export const handedTo = (owner, document) => ({ ...document, owner, id: ownedId(owner, document.id.split(":").at(-1)) });

async function recordOf({ documents }, id) {
  const record = await documents.get(id ?? "");
  if (!record) throw new StoreError("missing", "That is not stored on this device. To bring it from another, use its share link or a file.");
  return record;
}

async function change(id, work) {
  const result = await transact("readwrite", work);
  announce(id);
  return result;
}

/** Records, the last saved first. With no `format`, all of them. */
export async function listDocuments(format, { withDeleted = false } = {}) {
  const latest = await recover();
  const records = await transact("readonly", ({ documents }) => documents.index("format").getAll(format));
  return records.map(latest).filter((each) => withDeleted || !each.deletedAt).sort((one, other) => other.savedAt - one.savedAt);
}

export async function loadDocument(id) {
  const latest = await recover();
  return latest(await transact("readonly", (stores) => recordOf(stores, id)));
}

/** Never overwrites: a document whose id is missing or taken gets a new one. */
export async function addDocument(document) {
  const record = await transact("readwrite", async ({ documents }) => {
    const isFree = document.id && !(await documents.getKey(document.id));
    const added = firstRecord(isFree ? document : { ...document, id: newId() });
    await documents.add(added);
    return added;
  });
  announce(record.document.id);
  return record;
}

/** Refuses with a "conflict" unless `revision` is the stored one. What it replaces becomes an earlier version. */
export function saveDocument(document, revision) {
  const edit = { document, revision, writer: newId(), count: 1, savedAt: Date.now() };
  return change(document.id, async (stores) => {
    const record = await recordOf(stores, document.id);
    if (clashes(record, edit)) throw new StoreError("conflict", "Another tab has just changed this. Look at it, then try again.");
    return { revision: await replace(stores, record, edit) };
  });
}

/** Stores a document of which no earlier version is kept. */
export const putDocument = (document) => change(document.id, ({ documents }) => documents.put(firstRecord(document)));

/** Calls `listener(record)` whenever the document may have changed, in this tab or another. */
export function onDocumentChange(id, listener, signal) {
  onAnyChange(async (changed = id) => {
    const record = changed === id && (await transact("readonly", ({ documents }) => documents.get(id)).catch(() => {}));
    if (record && !signal?.aborted) listener(record);
  }, signal);
}

/** `{number, document, savedAt, note}`, the newest first. */
export const listVersions = async (id) => (await transact("readonly", ({ versions }) => versions.getAll(rowsOf(id)))).reverse();

const markDeleted = (id, deletedAt) => change(id, async (stores) => stores.documents.put({ ...(await recordOf(stores, id)), deletedAt }));
export const deleteDocument = (id) => markDeleted(id, Date.now());
export const restoreDocument = (id) => markDeleted(id, undefined);

/** Removes a document for good, with all that it owns. */
export const eraseDocument = (id) =>
  change(id, async (stores) => {
    for (const each of [id, ...(await stores.documents.index("owner").getAllKeys(id))]) {
      await stores.documents.delete(each);
      for (const name of SERIES) await stores[name].delete(rowsOf(each));
    }
  });
