// A document's log of events, numbered from 1. No step reads it whole.
import { announce } from "./changes.js";
import { rowsOf, StoreError, transact } from "./database.js";

/** Events `from` to `to`, each `{number, value}`. */
export const readEvents = (id, from = 1, to = Infinity) =>
  transact("readonly", ({ events }) => (from > to ? [] : events.getAll(rowsOf(id, from, to))));

/**
 * For a document that holds its own state and, in `at`, how many of its events are in effect; the rest can be redone.
 * Replaces the stored `revision` and returns the new record. An `event` becomes number `at`, and the last.
 */
export async function storeStep(document, revision, event) {
  const { id, at } = document;
  const record = await transact("readwrite", async ({ documents, events }) => {
    const old = await documents.get(id);
    if (old?.revision !== revision) throw new StoreError("conflict", "Another tab has moved this on. Look at it, then try again.");
    const next = { ...old, document, revision: revision + 1, savedAt: Date.now() };
    await documents.put(next);
    if (event) await Promise.all([events.delete(rowsOf(id, at)), events.add({ id, number: at, value: event })]);
    return next;
  });
  announce(id);
  return record;
}
