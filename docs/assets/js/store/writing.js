// How an edit replaces a stored document. What another writer left always becomes an earlier version first.
import { announce } from "./changes.js";
import { rowsOf, transact } from "./database.js";
import { forgetEdit, notedEdits } from "./journal.js";

const MOST_VERSIONS = 50;
const VERSION_EVERY_MS = 5 * 60_000;

async function keepVersion({ versions }, { document, savedAt }, note) {
  const keys = await versions.getAllKeys(rowsOf(document.id));
  const number = (keys.at(-1)?.[1] ?? 0) + 1;
  await versions.add({ id: document.id, number, document, savedAt, note });
  await versions.delete(rowsOf(document.id, -Infinity, number - MOST_VERSIONS));
}

/** Whether `edit` was made without sight of what `record` now holds. */
export const clashes = (record, edit) => record.revision !== edit.revision && record.writer !== edit.writer;
const holds = (record, edit) => record.writer === edit.writer && record.count >= edit.count;

/** Writes `edit` over `record`, inside a transaction, and returns the new revision. */
export async function replace(stores, record, edit) {
  const { document, writer, count, savedAt } = edit;
  let { versionedAt } = record;
  if (record.writer !== writer || savedAt - versionedAt >= VERSION_EVERY_MS) {
    await keepVersion(stores, record, clashes(record, edit) ? "From another tab" : "");
    versionedAt = savedAt;
  }
  const revision = record.revision + 1;
  await stores.documents.put({ document, revision, writer, count, savedAt, versionedAt });
  return revision;
}

export const firstRecord = (document) => ({ document, revision: 1, savedAt: Date.now() });

/**
 * Stores an edit whatever has happened meanwhile, and says whether it `clashed`.
 * In a clash the later of the two stands, and the other becomes an earlier version.
 */
export async function commit(edit) {
  const outcome = await transact("readwrite", async (stores) => {
    const record = await stores.documents.get(edit.document.id);
    if (!record) {
      await stores.documents.add({ ...edit, revision: 1, versionedAt: edit.savedAt });
      return { revision: 1 };
    }
    if (holds(record, edit)) return { revision: record.revision };
    const clashed = clashes(record, edit);
    if (!clashed || edit.savedAt >= record.savedAt) return { revision: await replace(stores, record, edit), clashed };
    await keepVersion(stores, edit, "From another tab");
    return { revision: edit.revision, clashed };
  });
  forgetEdit(edit);
  announce(edit.document.id);
  return outcome;
}

/** Stores what the journal holds. Returns a function that lays over a record any edit that still finds no room. */
export async function recover() {
  const waiting = [];
  for (const edit of notedEdits()) await commit(edit).catch(() => waiting.push(edit));
  return (record) => {
    const edit = waiting.findLast(({ document, savedAt }) => document.id === record.document.id && savedAt >= record.savedAt);
    return edit ? { ...record, document: edit.document, savedAt: edit.savedAt, unsaved: true } : record;
  };
}
