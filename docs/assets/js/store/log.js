// A document's append-only log of events, numbered from 1, with checkpoints so that no step reads it whole.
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
