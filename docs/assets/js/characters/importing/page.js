// Takes a write-up, shows its audit, and saves the character.
import { activeCampaign, onCampaignChange } from "../../campaigns/active.js";
import { callCore } from "../../core.js";
import { navigate } from "../../navigation.js";
import { html, useLayoutEffect, useRef, useState } from "../../preact.js";
import { newQueue } from "../../queue.js";
import { MOST_BYTES, tooLarge } from "../../store/files.js";
import { FileButton } from "../../widgets/file-button.js";
import { adopt } from "../starting/begin.js";
import { EMPTY, recallDraft, rememberDraft } from "./draft.js";
import { fileText } from "./file-text.js";
import { Report } from "./report.js";

async function audited({ text, edits }) {
  if (new Blob([text]).size > MOST_BYTES) throw tooLarge("That text");
  return callCore("audit_import", { text, edits, campaign: activeCampaign() });
}

export function ImportPage({ signal }) {
  const [{ audit, failure, isBusy }, setState] = useState({});
  const draft = useRef(recallDraft());
  const [inTurn] = useState(newQueue);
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
    return inTurn(async () => {
      const before = draft.current;
      const next = { ...before, edits: [...before.edits, action] };
      const found = await audited(next);
      if (draft.current !== before) return;
      keep(next);
      show({ audit: found });
      return found;
    });
  }

  function type(text) {
    keep({ ...EMPTY, text });
    show({ audit: null });
  }

  async function openFile(file) {
    try {
      show({ isBusy: true });
      type(await fileText(file));
      check();
    } catch (error) {
      fail(new Error(`${file.name}: ${error.message}`));
    }
  }

  async function save() {
    show({ isBusy: true });
    const { document } = await inTurn(() => audited(draft.current));
    const address = await adopt(document);
    rememberDraft(EMPTY);
    await navigate(address);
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
      <${FileButton} onFile=${openFile} />
    </div>
    ${failure && html`<p ref=${alert} class="tool-note warning" role="alert">${failure.message}</p>`}
    ${audit && html`<${Report} audit=${audit} onEdit=${edit} onFailure=${fail} />
      <div class="import-bar">
        <b role="status" data-differs=${String(audit.problems > 0)}>${audit.problems || "No"} ${audit.problems === 1 ? "problem" : "problems"}</b>
        <button type="button" class="button primary" disabled=${isBusy} onClick=${() => save().catch(fail)}>Save</button>
      </div>`}`;
}
