// The one autosave that editors use.
import { StoreError } from "./database.js";
import { loadDocument, newId, onDocumentChange } from "./documents.js";
import { noteEdit } from "./journal.js";
import { askToPersist } from "./persistence.js";
import { commit } from "./writing.js";

const RETRY_MS = 5000;
const CLASH = "Another tab changed this at the same time. The later edit stands; the other is under Earlier versions in Characters.";

/**
 * Opens a stored document, and returns it with `save(document)`, to be called at every change. That never rejects.
 * `onChange(document)`: another tab changed it. `onTrouble(error)`: a `StoreError` to show, or null once it is over.
 */
export async function keepOpen(id, { onChange, onTrouble }, signal) {
  const opened = await loadDocument(id);
  const writer = newId();
  let { revision } = opened;
  let count = 0;
  let waiting;
  let isNoted;
  let writing;
  let retry;
  let trouble = null;

  const warnOnLeaving = (event) => event.preventDefault();

  function report(latest) {
    if (latest?.message !== trouble?.message && !signal?.aborted) onTrouble(latest);
    trouble = latest;
  }

  async function write() {
    clearTimeout(retry);
    try {
      let clashed = false;
      while (waiting) {
        const edit = waiting;
        const outcome = await commit(edit);
        revision = outcome.revision;
        clashed ||= outcome.clashed;
        if (waiting === edit) waiting = undefined;
      }
      removeEventListener("beforeunload", warnOnLeaving);
      report(clashed ? new StoreError("conflict", CLASH) : null);
    } catch (error) {
      const outlook = isNoted ? "Your changes are held, and saving goes on trying." : "Your changes are only in this tab: export a file now.";
      report(new StoreError(error.kind, `${error.message} ${outlook}`, error));
      // With the editor closed, the journal hands the edit to whoever reads next.
      if (!(isNoted && signal?.aborted)) retry = setTimeout(flush, RETRY_MS);
    } finally {
      writing = undefined;
    }
  }

  const flush = () => (writing ??= waiting && write());

  function save(document) {
    waiting = { document, revision, writer, count: ++count, savedAt: Date.now() };
    isNoted = noteEdit(waiting);
    if (!isNoted) addEventListener("beforeunload", warnOnLeaving);
    if (count === 1) askToPersist();
    return flush();
  }

  function follow(record) {
    if (waiting || record.revision <= revision) return;
    revision = record.revision;
    if (record.writer !== writer) onChange(record.document);
  }

  onDocumentChange(id, follow, signal);
  return { document: opened.document, save };
}
