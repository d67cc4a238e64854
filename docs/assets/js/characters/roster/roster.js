import { navigate } from "../../navigation.js";
import { html, useEffect, useLayoutEffect, useState } from "../../preact.js";
import { siteUrl } from "../../site.js";
import { backupTexts, restore } from "../../store/backup.js";
import { onAnyChange } from "../../store/changes.js";
import { CHARACTER, listDocuments } from "../../store/documents.js";
import { offerFile, readFile } from "../../store/files.js";
import { askToPersist } from "../../store/persistence.js";
import { recall, remember } from "../../stored.js";
import { moment } from "../../widgets/dates.js";
import { Deleted } from "../../widgets/deleted.js";
import { FileButton } from "../../widgets/file-button.js";
import { useNotice } from "../../widgets/notice.js";
import { rememberDraft } from "../importing/draft.js";
import { fileText } from "../importing/file-text.js";
import { nameOf, restoreReport } from "../words.js";
import { Row } from "./row.js";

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

function Backup({ hasAny, attempt, openFile }) {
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
      <${FileButton} label="Restore" onFile=${openFile} />
    </div>`;
}

export function Roster({ signal }) {
  const [records, setRecords] = useState();
  const [hasAny, setHasAny] = useState(false);
  const { notice, say, fail, attempt } = useNotice();

  useLayoutEffect(() => {
    function show(everything) {
      setRecords(everything.filter(({ document }) => document.format === CHARACTER));
      setHasAny(everything.length > 0);
    }
    const list = () => listDocuments(undefined, { withDeleted: true }).then(show, fail);
    onAnyChange(list, signal);
    list();
  }, []);

  function openFile(file) {
    say(`Reading ${file.name}…`);
    attempt(() => bringIn(file));
  }

  if (!records) return notice;
  const kept = records.filter((each) => !each.deletedAt);
  return html`<p class="roster-actions"><a class="button primary" href=${siteUrl("characters/new/")}>New character</a></p>
    ${notice}
    ${kept.length > 0
      ? html`<ul class="saved-list roster-list" aria-label="Characters">${kept.map((record) => html`<${Row} key=${record.document.id} ...${{ record, attempt }} />`)}</ul>`
      : html`<p class="muted">Nobody here yet. Start with a guide, a ready-made hero or a blank sheet.</p>`}
    <${Deleted} erased="this character, its portrait and its earlier versions" ...${{ records, nameOf, attempt }} />
    <h2 class="divider">Bring one in</h2>
    <div class="roster-start">
      <${FileButton} onFile=${openFile} />
      <a class="button" href=${siteUrl("receive/")}>Scan or paste</a>
      <a class="button roster-import" href=${siteUrl("characters/import/")}>Import a write-up</a>
    </div>
    <${Backup} ...${{ hasAny, attempt, openFile }} />`;
}
