// Takes a write-up, shows its audit, and saves the character.
import { activeCampaign, onCampaignChange } from "../../campaigns/active.js";
import { callCore } from "../../core.js";
import { navigate } from "../../navigation.js";
import { html, useLayoutEffect, useRef, useState } from "../../preact.js";
import { siteUrl } from "../../site.js";
import { addDocument, newId } from "../../store/documents.js";
import { MOST_BYTES, tooLarge } from "../../store/files.js";
import { EMPTY, recallDraft, rememberDraft } from "./draft.js";
import { fileText } from "./file-text.js";
import { Report } from "./report.js";

async function audited({ text, edits }) {
  if (new Blob([text]).size > MOST_BYTES) throw tooLarge("That text");
  return callCore("audit_import", { text, edits, campaign: activeCampaign() });
}

async function saved(character) {
  const campaign = activeCampaign();
  const { document } = await addDocument({ ...(campaign && { campaign: { id: campaign.id, name: campaign.name } }), ...character, id: newId() });
  rememberDraft(EMPTY);
  return siteUrl(`characters/sheet/?${new URLSearchParams({ id: document.id })}`);
}

export function ImportPage({ signal }) {
  const [{ audit, failure, isBusy }, setState] = useState({});
  const draft = useRef(recallDraft());
  const edited = useRef(Promise.resolve());
  const picker = useRef();
  const alert = useRef();
  const show = (state) => setState((was) => ({ audit: was.audit, ...state }));
  const fail = (error) => show({ failure: error });
  const keep = (next) => rememberDraft((draft.current = next));

  function check() {
    const asked = { ...draft.current, checked: true };
    keep(asked);
    show({ isBusy: true });
    const ifCurrent = (state) => draft.current === asked && show(state);
    audited(asked).then((found) => ifCurrent({ audit: found }), (error) => ifCurrent({ audit: null, failure: error }));
  }

  /** One at a time, and kept only once the core has taken it. */
  function edit(action) {
    const done = edited.current.then(async () => {
      const before = draft.current;
      const next = { ...before, edits: [...before.edits, action] };
      const found = await audited(next);
      if (draft.current !== before) return;
      keep(next);
      show({ audit: found });
      return found;
    });
    edited.current = done.catch(() => {});
    return done;
  }

  function type(text) {
    keep({ ...EMPTY, text });
    show({ audit: null });
  }

  async function openFile({ target }) {
    const [file] = target.files;
    if (!file) return;
    try {
      show({ isBusy: true });
      type(await fileText(file));
      check();
    } catch (error) {
      fail(new Error(`${file.name}: ${error.message}`));
    }
    target.value = "";
  }

  function save() {
    show({ isBusy: true });
    edited.current.then(() => audited(draft.current)).then(({ document }) => saved(document)).then(navigate).catch(fail);
  }

  useLayoutEffect(() => {
    const recheck = () => void (draft.current.checked && check());
    onCampaignChange(recheck, signal);
    recheck();
  }, []);
  useLayoutEffect(() => void alert.current?.scrollIntoView({ block: "center" }), [failure]);

  const { text, edits } = draft.current;
  return html`<label class="import-text">Write-up
      <textarea rows=${audit ? 3 : 10} wrap="off" autocapitalize="off" spellcheck=${false} placeholder="Paste a character here" value=${text} onInput=${({ target }) => type(target.value)} />
    </label>
    ${edits.length > 0 && html`<p class="muted">Changing the text drops the corrections made below.</p>`}
    <div class="buttons">
      <button type="button" class="button ${audit ? "" : "primary"}" disabled=${isBusy || !text.trim()} onClick=${check}>${isBusy ? "Reading…" : "Check it"}</button>
      <button type="button" class="button" onClick=${() => picker.current.click()}>Open a file</button>
      <input ref=${picker} type="file" hidden onChange=${openFile} />
    </div>
    ${failure && html`<p ref=${alert} class="tool-note warning" role="alert">${failure.message}</p>`}
    ${audit && html`<${Report} audit=${audit} onEdit=${edit} onFailure=${fail} />
      <div class="import-bar">
        <b role="status" data-differs=${String(audit.problems > 0)}>${audit.problems || "No"} ${audit.problems === 1 ? "problem" : "problems"}</b>
        <button type="button" class="button primary" disabled=${isBusy} onClick=${save}>Save</button>
      </div>`}`;
}
