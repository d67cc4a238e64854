// The device's one database. A new kind of document needs no change here.
import { openDB } from "../../vendor/idb.js";
import { noteError } from "../problems.js";
import { root } from "../site.js";

/** `kind` is "conflict", "full", "denied", "missing" or "input" (a bad file or link). The message is fit to show. */
export class StoreError extends Error {
  constructor(kind, message, cause) {
    super(message, { cause });
    this.kind = kind;
  }
}

// Several sites can share one origin, as on GitHub Pages.
export const NAME = `seg12:${root.pathname}:documents`;
/** The stores that hold numbered rows about a document, each keyed by `[id, number]`. */
export const SERIES = ["versions", "events", "checkpoints"];
export const rowsOf = (id, from = 0, to = Infinity) => IDBKeyRange.bound([id, from], [id, to]);

let opening;

function upgrade(database) {
  const documents = database.createObjectStore("documents", { keyPath: "document.id" });
  documents.createIndex("format", "document.format");
  documents.createIndex("owner", "document.owner");
  for (const name of SERIES) database.createObjectStore(name, { keyPath: ["id", "number"] });
}

/** Runs `work(stores)` as one transaction, so all of it happens or none. `work` may await only its stores. */
export async function transact(mode, work) {
  let transaction;
  try {
    // Closing lets a newer release in another tab change the layout.
    opening ??= openDB(NAME, 1, { upgrade, blocking: (_old, _new, event) => event.target.close() });
    const names = ["documents", ...SERIES];
    transaction = (await opening).transaction(names, mode, { durability: "strict" });
    const stores = Object.fromEntries(names.map((name) => [name, transaction.objectStore(name)]));
    const [result] = await Promise.all([work(stores), transaction.done]);
    return result;
  } catch (error) {
    try {
      transaction?.abort();
    } catch {
      // The failure has ended it already.
    }
    if (!(error instanceof DOMException)) throw error;
    // Safari drops the connection of a tab in the background; the next try opens another.
    if (!transaction) opening = undefined;
    throw noteError(explained(transaction?.error ?? error));
  }
}

function explained(error) {
  if (error.name === "QuotaExceededError") return new StoreError("full", "This device has no room left. Free some space.", error);
  if (error.name === "VersionError") return new StoreError("denied", "A newer release has opened your characters. Reload this tab.", error);
  return new StoreError("denied", "The browser refused to use this site's storage. Allow site data in its privacy settings, then reload.", error);
}
