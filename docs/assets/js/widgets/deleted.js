// The deleted documents of a list, each to bring back or to erase.
import { element } from "../dom.js";
import { html } from "../preact.js";
import { eraseDocument, restoreDocument } from "../store/documents.js";
import { openChoices } from "./choices.js";
import { day } from "./dates.js";

/** `erased` names what goes for good, as in "this fight and its log". */
export function Deleted({ records, nameOf, erased, attempt }) {
  function row({ document, deletedAt }) {
    const name = nameOf(document);
    const undelete = () => attempt(() => restoreDocument(document.id).then(() => `${name} is back.`));
    const erase = () => openChoices(name, attempt, (choice) => [
      element("p", {}, `Erase ${erased}? That cannot be undone.`),
      choice("Erase for good", () => eraseDocument(document.id).then(() => `Erased ${name}.`)),
      choice("Keep it", () => {}),
    ]);
    return html`<li key=${document.id}>
      <div class="roster-row"><div><b dir="auto">${name}</b><small>${day(deletedAt)}</small></div></div>
      <button type="button" class="button" aria-label="Undelete ${name}" onClick=${undelete}>Undelete</button>
      <button type="button" class="icon-button" data-icon="close" aria-label="Erase ${name}" onClick=${erase} />
    </li>`;
  }
  const deleted = records.filter((each) => each.deletedAt);
  return deleted.length > 0 && html`<details>
    <summary>Deleted (${deleted.length})</summary>
    <ul class="saved-list roster-list" aria-label="Deleted">${deleted.map(row)}</ul>
  </details>`;
}
