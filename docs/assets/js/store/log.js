// A document's log of events, numbered from 1. No step reads it whole.
import { announce } from "./changes.js";
import { rowsOf, StoreError, transact } from "./database.js";

const lastOf = async (store, range) => (await store.openCursor(range, "prev"))?.value;

/** Adds event `number`, which must be the next. `state`, if given, is kept as the checkpoint after it. */
export async function appendEvent(id, number, event, state) {
  await transact("readwrite", async ({ events, checkpoints }) => {
    const last = await lastOf(events, rowsOf(id));
    if ((last?.number ?? 0) !== number - 1) throw new StoreError("conflict", "Another tab has moved this on.");
    await events.add({ id, number, value: event });
    if (state) await checkpoints.add({ id, number, value: state });
  });
  announce(id);
}

/** The last checkpoint up to event `upTo` (its `number` is 0 if there is none), and the events from there to `upTo`. */
export const readLog = (id, upTo = Infinity) =>
  transact("readonly", async ({ events, checkpoints }) => {
    const { number = 0, value: state } = (await lastOf(checkpoints, rowsOf(id, 0, upTo))) ?? {};
    const rows = number < upTo ? await events.getAll(rowsOf(id, number + 1, upTo)) : [];
    return { number, state, events: rows.map((row) => row.value) };
  });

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
