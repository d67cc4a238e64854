// Everything on the device as one envelope, and back. Nothing here knows any document's format.
import { announce } from "./changes.js";
import { rowsOf, transact } from "./database.js";
import { handedTo, listDocuments, newId } from "./documents.js";
import { MOST_BYTES } from "./files.js";
import { firstRecord } from "./writing.js";

const LOGS = ["events", "checkpoints"];
const ENVELOPE_BYTES = 1000;

const byOwner = (documents) => {
  const families = new Map();
  for (const each of documents) families.set(each.owner ?? each.id, [...(families.get(each.owner ?? each.id) ?? []), each]);
  return families;
};

async function logOf(stores, id) {
  const rows = async (name) => (await stores[name].getAll(rowsOf(id))).map(({ number, value }) => ({ number, value }));
  return { id, events: await rows("events"), checkpoints: await rows("checkpoints") };
}

/** The text of the backup file; or of several, each complete in itself, where one would be too large to open. */
export async function backupTexts() {
  const records = await listDocuments(undefined, { withDeleted: true });
  const deleted = new Set(records.filter((each) => each.deletedAt).map((each) => each.document.id));
  const parts = [];
  let room = 0;
  for (const documents of byOwner(records.map((each) => each.document)).values()) {
    const logs = await transact("readonly", (stores) => Promise.all(documents.map(({ id }) => logOf(stores, id))));
    const family = { documents, deleted: documents.map(({ id }) => id).filter((id) => deleted.has(id)), logs: logs.filter((log) => log.events.length) };
    const { size } = new Blob([JSON.stringify(family)]);
    if (size > room) {
      parts.push({ format: "segment-twelve/backup", version: 1, saved: new Date().toISOString(), documents: [], deleted: [], logs: [] });
      room = MOST_BYTES - ENVELOPE_BYTES;
    }
    for (const [key, values] of Object.entries(family)) parts.at(-1)[key].push(...values);
    room -= size;
  }
  return parts.map((part) => JSON.stringify(part));
}

const sortedKeys = (_key, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1))) : value;
const contentOf = (document, log) => JSON.stringify([{ ...document, id: "" }, log?.events ?? []], sortedKeys);

/** The stored record that is this very document, under its own id or as a copy from an earlier restore. */
async function twinOf(stores, stored, document, log) {
  for (const record of stored.filter((each) => [each.document.id, each.copyOf].includes(document.id))) {
    if (contentOf(record.document, await logOf(stores, record.document.id)) === contentOf(document, log)) return record;
  }
}

/**
 * Adds what `readFile` gave, all or nothing, and overwrites nothing: where the device has another document under
 * the same id, the file's comes in beside it. Returns `{document, outcome}` for each that has no owner,
 * where the outcome is "added", "copied" or "present". With `withOwned`, a document also differs if what it owns does.
 */
export async function restore({ documents, deleted, logs }, { withOwned = false } = {}) {
  const logFor = new Map(logs.map((log) => [log.id, log]));
  const results = await transact("readwrite", async (stores) => {
    const stored = await stores.documents.getAll();
    const taken = new Set(stored.map((each) => each.document.id));

    async function add(document, from, marks) {
      await stores.documents.add({ ...firstRecord(document), ...marks });
      const rows = LOGS.flatMap((name) => (logFor.get(from)?.[name] ?? []).map((row) => stores[name].add({ ...row, id: document.id })));
      await Promise.all(rows);
      taken.add(document.id);
    }

    const ownsTheSame = ({ id }, document) => documents.filter(({ owner }) => owner === document.id).every((each) => {
      const handed = handedTo(id, each);
      return stored.some((record) => record.document.id === handed.id && contentOf(record.document) === contentOf(handed));
    });

    async function place(document) {
      const deletedAt = deleted.includes(document.id) ? Date.now() : undefined;
      const candidates = withOwned ? stored.filter((each) => ownsTheSame(each.document, document)) : stored;
      const twin = await twinOf(stores, candidates, document, logFor.get(document.id));
      if (twin?.deletedAt && !deletedAt) {
        await stores.documents.put({ ...twin, deletedAt });
        return { document: twin.document, outcome: "added" };
      }
      if (twin) return { document: twin.document, outcome: "present" };
      const copyOf = taken.has(document.id) ? document.id : undefined;
      const placed = copyOf ? { ...document, id: newId() } : document;
      await add(placed, document.id, { deletedAt, copyOf });
      return { document: placed, outcome: copyOf ? "copied" : "added" };
    }

    const placed = new Map();
    for (const each of documents.filter(({ owner }) => !owner)) placed.set(each.id, await place(each));
    for (const each of documents.filter(({ owner }) => owner)) {
      const owner = placed.get(each.owner)?.document.id ?? each.owner;
      const owned = owner === each.owner ? each : handedTo(owner, each);
      if (!taken.has(owned.id)) await add(owned, each.id);
    }
    return [...placed.values()];
  });
  announce(undefined);
  return results;
}
