import { navigate } from "../../navigation.js";
import { html, useEffect, useLayoutEffect, useRef, useState } from "../../preact.js";
import { siteUrl } from "../../site.js";
import { backupTexts, restore } from "../../store/backup.js";
import { onAnyChange } from "../../store/changes.js";
import { CHARACTER, listDocuments } from "../../store/documents.js";
import { offerFile, readFile } from "../../store/files.js";
import { askToPersist } from "../../store/persistence.js";
import { recall, remember } from "../../stored.js";
import { rememberDraft } from "../importing/draft.js";
import { fileText } from "../importing/file-text.js";
import { DeletedRow, Row } from "./rows.js";
import { openPaste } from "./sheets.js";
import { moment, restoreReport } from "./words.js";

const WRITE_UP = /\.(txt|md|csv|tsv|hdc|docx?|rtf|pdf)$/i;

async function backUp() {
  const texts = await backupTexts();
  const name = `segment-twelve-backup-${new Date().toISOString().slice(0, 10)}`;
  texts.forEach((text, at) => offerFile(texts.length > 1 ? `${name}-part-${at + 1}.json` : `${name}.json`, text));
  remember("backed-up", Date.now());
  return texts.length > 1 ? `The backup is in ${texts.length} files. Keep them all, somewhere else.` : "The backup is in your downloads. Keep a copy somewhere else.";
}

async function bringIn(file) {
  try {
    if (WRITE_UP.test(file.name)) {
      rememberDraft({ text: await fileText(file), edits: [], checked: true });
      return void navigate(siteUrl("characters/import/"));
    }
    return restoreReport(await restore(await readFile(file)));
  } catch (error) {
    throw new Error(`${file.name}: ${error.message} Nothing was changed.`, { cause: error });
  }
}

export function Notice({ notice, dismiss }) {
  const box = useRef();
  useLayoutEffect(() => void box.current.scrollIntoView({ block: "center" }), [notice]);
  return html`<div ref=${box} class="card roster-notice" role=${notice.failed ? "alert" : "status"}>
    <p>${notice.text}</p>
    <button type="button" class="icon-button" data-icon="close" aria-label="Dismiss" onClick=${dismiss} />
  </div>`;
}

function Backup({ hasAny, attempt, pickFile }) {
  const [isPersistent, setPersistent] = useState();
  useEffect(() => void (hasAny && askToPersist().then(setPersistent)), [hasAny]);
  const last = recall("backed-up", null);
  return html`<h2 class="divider">Backup <small>${hasAny && (last ? `Last made ${moment(last)}` : "None made yet")}</small></h2>
    ${isPersistent === false && html`<p data-advice>
      <b>Make a backup.</b> This browser has not promised to keep your characters, and may clear them when it is short of
      room or after a week unused. <a href=${siteUrl("offline/")}>Installing the app</a> helps.</p>`}
    <p class="muted">One file holds everything, and moves it to another device. Restoring overwrites nothing.</p>
    <div class="buttons">
      <button type="button" class="button" disabled=${!hasAny} onClick=${() => attempt(backUp)}>Back up</button>
      <button type="button" class="button" onClick=${pickFile}>Restore</button>
    </div>`;
}

export function Roster({ signal }) {
  const [records, setRecords] = useState();
  const [notice, setNotice] = useState();
  const [hasAny, setHasAny] = useState(false);
  const picker = useRef();
  const fail = (error) => setNotice({ text: error.message, failed: true });

  useLayoutEffect(() => {
    function show(everything) {
      setRecords(everything.filter(({ document }) => document.format === CHARACTER));
      setHasAny(everything.length > 0);
    }
    const list = () => listDocuments(undefined, { withDeleted: true }).then(show, fail);
    onAnyChange(list, signal);
    list();
  }, []);

  const attempt = (work) => Promise.resolve().then(work).then((text) => setNotice(text && { text }), fail);
  const pickFile = () => picker.current.click();

  function openFile({ target }) {
    const [file] = target.files;
    if (!file) return;
    setNotice({ text: `Reading ${file.name}…` });
    attempt(() => bringIn(file));
    // Lets the same file be picked again.
    target.value = "";
  }

  const kept = records?.filter((each) => !each.deletedAt) ?? [];
  const deleted = records?.filter((each) => each.deletedAt) ?? [];
  const rows = (Kind, some) => some.map((record) => html`<${Kind} key=${record.document.id} record=${record} attempt=${attempt} />`);
  return html`<div class="roster-start">
      <a class="button primary" href=${siteUrl("characters/new/")}>New character</a>
      <button type="button" class="button" onClick=${pickFile}>Open a file</button>
      <button type="button" class="button" onClick=${openPaste}>Paste a link</button>
      <a class="button roster-import" href=${siteUrl("characters/import/")}>Import a write-up</a>
      <input ref=${picker} type="file" hidden onChange=${openFile} />
    </div>
    ${notice && html`<${Notice} notice=${notice} dismiss=${() => setNotice()} />`}
    ${kept.length > 0 && html`<ul class="saved-list roster-list" aria-label="Characters">${rows(Row, kept)}</ul>`}
    ${records && !kept.length && html`<p class="card muted">Nobody here yet. Start blank, from a ready-made hero, or with a guide.</p>`}
    ${deleted.length > 0 && html`<details>
      <summary>Deleted (${deleted.length})</summary>
      <ul class="saved-list roster-list" aria-label="Deleted">${rows(DeletedRow, deleted)}</ul>
    </details>`}
    ${records && html`<${Backup} hasAny=${hasAny} attempt=${attempt} pickFile=${pickFile} />`}`;
}
