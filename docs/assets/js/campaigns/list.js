// The Campaigns page: picks the active one, and takes in those that a GM sends.
import { callCore } from "../core.js";
import { element } from "../dom.js";
import { navigate } from "../navigation.js";
import { html, useLayoutEffect, useRef, useState } from "../preact.js";
import { openSheet } from "../sheet.js";
import { ruleIndex, ruleUrl } from "../site.js";
import { onAnyChange } from "../store/changes.js";
import { deleteDocument, eraseDocument, listDocuments, restoreDocument } from "../store/documents.js";
import { openChoices } from "../widgets/choices.js";
import { day } from "../widgets/dates.js";
import { Notice } from "../widgets/notice.js";
import { activeRecord, onCampaignChange, setActive } from "./active.js";
import { offerOf, Preview } from "./preview.js";
import { isCampaignLink, openSending, readCampaignFile, readCampaignLink } from "./sending.js";
import { activate, addCampaign, addCopy, CAMPAIGN, editorUrl, followEdit, isActive, nameOf } from "./shelf.js";

const edit = async (document) => void (await navigate(editorUrl(await document)));

function openPaste(onText) {
  const field = element("textarea", { rows: 3, "aria-label": "Campaign link", autocapitalize: "off", spellcheck: "false", required: true });
  function onsubmit(event) {
    event.preventDefault();
    dialog.close();
    onText(field.value);
  }
  const dialog = openSheet("Paste a link", element("form", { class: "roster-actions", onsubmit }, field, element("button", { class: "button primary" }, "Open")));
  field.focus();
}

async function remove(document) {
  await deleteDocument(document.id);
  if (isActive(document)) setActive(null);
  return `${nameOf(document)} is under Deleted, and can be brought back.`;
}

/** `builtIn` is what the core says of a built-in campaign. */
function openActions(document, builtIn, attempt) {
  openChoices(nameOf(document), attempt, (choice) => [
    builtIn?.rule ? choice("Read its rules", async () => void (await navigate(ruleUrl(await ruleIndex(), builtIn.rule)))) : null,
    !builtIn && choice("Edit", () => edit(document)),
    choice("Send to the table", () => openSending(document)),
    choice("Copy and edit", () => edit(addCopy(document))),
    !builtIn && choice("Delete", () => remove(document)),
  ]);
}

const Row = ({ name, says, chosen, onChoose, onActions }) => html`<li>
  <button type="button" class="roster-row campaign-choice" aria-pressed=${chosen} onClick=${onChoose}>
    <div><b dir="auto">${name}</b><small>${says}</small></div>
  </button>
  ${onActions && html`<button type="button" class="icon-button" data-icon="actions" aria-label="Actions for ${name}" onClick=${onActions} />`}
</li>`;

function DeletedRow({ document, attempt }) {
  const name = nameOf(document);
  const erase = () => openChoices(name, attempt, (choice) => [
    element("p", {}, "Erase this campaign? That cannot be undone."),
    choice("Erase for good", () => eraseDocument(document.id).then(() => `Erased ${name}.`)),
    choice("Keep it", () => {}),
  ]);
  return html`<li>
    <div class="roster-row"><div><b dir="auto">${name}</b></div></div>
    <button type="button" class="button" aria-label="Undelete ${name}" onClick=${() => attempt(() => restoreDocument(document.id).then(() => `${name} is back.`))}>Undelete</button>
    <button type="button" class="icon-button" data-icon="close" aria-label="Erase ${name}" onClick=${erase} />
  </li>`;
}

export function Campaigns({ signal }) {
  const [records, setRecords] = useState([]);
  const [builtIns, setBuiltIns] = useState([]);
  const [active, setShownActive] = useState(activeRecord);
  const [offer, setOffer] = useState();
  const [notice, setNotice] = useState();
  const picker = useRef();
  const choices = useRef();
  const focusList = () => choices.current.focus({ preventScroll: true });
  const fail = (error) => setNotice({ text: error.message, failed: true });
  const attempt = (work) => Promise.resolve().then(work).then((text) => setNotice(text && { text }), fail);

  function preview(reading) {
    setOffer();
    setNotice({ text: "Reading the campaign…" });
    attempt(() => reading.then(offerOf).then(setOffer, (error) => Promise.reject(new Error(`${error.message} Nothing was changed.`))));
  }
  function closePreview() {
    setOffer();
    if (signal.aborted) return;
    history.replaceState(history.state, "", location.pathname);
    focusList();
  }
  function openFile({ target }) {
    if (target.files[0]) preview(readCampaignFile(target.files[0]));
    target.value = "";
  }
  async function list() {
    const found = await listDocuments(CAMPAIGN, { withDeleted: true });
    setRecords(found);
    // A tab may have closed between saving an edit and passing it on.
    const ahead = found.find(({ document }) => isActive(document) && document.edited !== activeRecord().document.edited);
    if (ahead) await followEdit(ahead.document);
  }

  useLayoutEffect(() => {
    const readAddress = () => isCampaignLink(location.hash) && preview(readCampaignLink(location.hash));
    readAddress();
    addEventListener("hashchange", readAddress, { signal });
    list().catch(fail);
    onAnyChange(() => list().catch(fail), signal);
    onCampaignChange(() => setShownActive(activeRecord()), signal);
    callCore("built_in_campaigns", {}).then(setBuiltIns, fail);
  }, []);
  // A row that is deleted or brought back takes the focus with it.
  useLayoutEffect(() => void (notice && document.activeElement === document.body && focusList()), [notice, records]);

  const row = (document, says, builtIn) => html`<${Row}
    key=${`${Boolean(builtIn)} ${document.id}`} name=${nameOf(document)} says=${says} chosen=${isActive(document, Boolean(builtIn))}
    onChoose=${() => attempt(() => activate(document, Boolean(builtIn)))} onActions=${() => openActions(document, builtIn, attempt)}
  />`;
  const deleted = records.filter((each) => each.deletedAt);
  return html`
    ${notice && html`<${Notice} notice=${notice} dismiss=${() => setNotice()} />`}
    ${offer && html`<${Preview} offer=${offer} attempt=${attempt} close=${closePreview} />`}
    <h2 class="divider">Play by</h2>
    <ul ref=${choices} tabindex="-1" class="saved-list roster-list" aria-label="Campaigns">
      <${Row} name="The book" says="No optional rules, and no house rules" chosen=${!active} onChoose=${() => setActive(null)} />
      ${records.filter((each) => !each.deletedAt).map(({ document, savedAt }) => row(document, `Saved ${day(savedAt)}`))}
      ${builtIns.map((each) => row(each.document, `Built in. ${each.summary}`, each))}
    </ul>
    <div class="roster-start">
      <button type="button" class="button primary" onClick=${() => attempt(() => edit(addCampaign({ name: "" })))}>New campaign</button>
      <button type="button" class="button" onClick=${() => picker.current.click()}>Open a file</button>
      <button type="button" class="button" onClick=${() => openPaste((text) => preview(readCampaignLink(text)))}>Paste a link</button>
      <input ref=${picker} type="file" hidden onChange=${openFile} />
    </div>
    ${deleted.length > 0 && html`<details>
      <summary>Deleted (${deleted.length})</summary>
      <ul class="saved-list roster-list" aria-label="Deleted">${deleted.map(({ document }) => html`<${DeletedRow} key=${document.id} ...${{ document, attempt }} />`)}</ul>
    </details>`}`;
}
