// The device's fights. Nothing here needs Python.
import { element } from "../dom.js";
import { navigate } from "../navigation.js";
import { html, useLayoutEffect, useState } from "../preact.js";
import { siteUrl } from "../site.js";
import { onAnyChange } from "../store/changes.js";
import { addDocument, deleteDocument, eraseDocument, listDocuments, newId, restoreDocument } from "../store/documents.js";
import { askToPersist } from "../store/persistence.js";
import { openChoices } from "../widgets/choices.js";
import { day } from "../widgets/dates.js";
import { Notice } from "../widgets/notice.js";
import { FIGHT, fightName, newFight } from "./stored.js";

const addressOf = ({ id }) => siteUrl(`fights/run/?${new URLSearchParams({ id })}`);

function standing({ state }) {
  const count = Object.keys(state?.combatants ?? {}).length;
  return `${state?.now ? `Turn ${state.now.turn}, Segment ${state.now.segment}` : "Not under way"} · ${count} combatant${count === 1 ? "" : "s"}`;
}

async function duplicate(document) {
  const copy = await addDocument(newFight({ ...document, id: newId(), name: `${fightName(document)} (copy)` }));
  return `Added ${copy.document.name}, as the fight stands and with an empty log.`;
}

function Row({ record: { document, savedAt }, attempt }) {
  const name = fightName(document);
  const choices = (choice) => [
    choice("Duplicate", () => duplicate(document)),
    choice("Delete", () => deleteDocument(document.id).then(() => `${name} is under Deleted, and can be brought back.`)),
  ];
  return html`<li>
    <a href=${addressOf(document)}><div><b dir="auto">${name}</b><small>${standing(document)} · ${day(savedAt)}</small></div></a>
    <button type="button" class="icon-button" data-icon="actions" aria-label="Actions for ${name}" onClick=${() => openChoices(name, attempt, choices)} />
  </li>`;
}

function DeletedRow({ record: { document }, attempt }) {
  const name = fightName(document);
  const choices = (choice) => [
    element("p", {}, "Erase this fight and its log? That cannot be undone."),
    choice("Erase for good", () => eraseDocument(document.id).then(() => `Erased ${name}.`)),
    choice("Keep it", () => {}),
  ];
  return html`<li>
    <div class="roster-row"><div><b dir="auto">${name}</b><small>${standing(document)}</small></div></div>
    <button type="button" class="button" aria-label="Undelete ${name}" onClick=${() => attempt(() => restoreDocument(document.id).then(() => `${name} is back.`))}>Undelete</button>
    <button type="button" class="icon-button" data-icon="close" aria-label="Erase ${name}" onClick=${() => openChoices(name, attempt, choices)} />
  </li>`;
}

export function Fights({ signal }) {
  const [records, setRecords] = useState();
  const [notice, setNotice] = useState();
  const fail = (error) => setNotice({ text: error.message, failed: true });
  const attempt = (work) => Promise.resolve().then(work).then((text) => setNotice(text && { text }), fail);

  useLayoutEffect(() => {
    // One that a character owns is its play view.
    const list = () => listDocuments(FIGHT, { withDeleted: true }).then((all) => setRecords(all.filter(({ document }) => !document.owner)), fail);
    onAnyChange(list, signal);
    list();
  }, []);

  function create(event) {
    event.preventDefault();
    const name = new FormData(event.target).get("name").trim() || `Fight of ${day(Date.now())}`;
    askToPersist();
    attempt(async () => navigate(addressOf((await addDocument(newFight({ name }))).document)));
  }

  const kept = records?.filter((each) => !each.deletedAt) ?? [];
  const deleted = records?.filter((each) => each.deletedAt) ?? [];
  const rows = (Kind, some) => some.map((record) => html`<${Kind} key=${record.document.id} record=${record} attempt=${attempt} />`);
  return html`<form class="fights-new" onSubmit=${create}>
      <input name="name" aria-label="Name of the fight" placeholder="Any name" maxlength="200" autocomplete="off" />
      <button class="button primary">New fight</button>
    </form>
    ${notice && html`<${Notice} notice=${notice} dismiss=${() => setNotice()} />`}
    ${kept.length > 0 && html`<ul class="saved-list roster-list" aria-label="Fights">${rows(Row, kept)}</ul>`}
    ${records && !kept.length && html`<p class="card muted">No fights yet. Add the combatants now and start when you are ready: every step is kept on this device.</p>`}
    ${deleted.length > 0 && html`<details>
      <summary>Deleted (${deleted.length})</summary>
      <ul class="saved-list roster-list" aria-label="Deleted">${rows(DeletedRow, deleted)}</ul>
    </details>`}
    ${kept.length > 0 && html`<p class="muted">Fights and their logs are in the <a href=${siteUrl("characters/")}>backup</a>.</p>`}`;
}
