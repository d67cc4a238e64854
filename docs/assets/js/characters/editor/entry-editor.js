// The bottom sheet in which one entry is changed, moved, copied or deleted. Each change is made at once.
import { usableIf } from "../../focus.js";
import { Choice } from "../../powers/controls.js";
import { html, useLayoutEffect, useRef } from "../../preact.js";
import { newId } from "../../store/documents.js";
import { toast } from "../../toast.js";
import { report } from "../../widgets/faults.js";
import { RuleLink } from "../../widgets/rule-link.js";
import { factsOf, sourceOf, titleOf } from "../entry-list.js";
import { FIELD_FORMS } from "./field-forms.js";
import { NumberField, TextField } from "./fields.js";
import { LineForm } from "./line-forms.js";

const HELD = { framework: ["power", "custom"], package: ["power", "purchase", "sold", "custom"] };

export function EntryEditor({ session, entry, onOpen, onWorking, onClose }) {
  const { id } = entry;
  const { totals, problems, entries, kind } = session.view;
  const dialog = useRef();
  const run = useRef({}).current;
  useLayoutEffect(() => dialog.current.showModal(), []);

  const stored = () => session.sheet.entries.find((each) => each.id === id) ?? {};
  const close = () => dialog.current.close();
  const peers = entries.filter((each) => each.parent === entry.parent && (entry.parent || each.section === entry.section));
  const place = peers.indexOf(entry);
  const move = (by) => session.edit({ do: "move", id, by });
  async function duplicate() {
    const copy = newId();
    await session.edit({ do: "duplicate", id, new_id: copy });
    onOpen({ id: copy });
    toast("This is the copy");
  }
  async function remove() {
    await session.edit({ do: "remove", id });
    toast(`Deleted ${titleOf(entry)}. Undo brings it back.`);
  }
  const action = (label, icon, act, can = true) => html`<button type="button" data-icon=${icon} ...${usableIf(can, () => act().catch(report))}>${label}</button>`;
  const holders = entries.filter((each) => HELD[each.kind]?.includes(entry.kind));
  const holding = { label: "Part of", value: entry.parent ?? "", optional: true, choices: holders.map((each) => ({ id: each.id, name: titleOf(each) })) };
  const Form = FIELD_FORMS[entry.kind] ?? (entry.line && LineForm);

  return html`<dialog
    ref=${dialog} class="sheet builder-dialog builder-editor" aria-label="Edit entry"
    onClose=${onClose} onCancel=${() => document.activeElement.blur()} onClick=${({ target }) => target === dialog.current && close()}
  >
    <div class="sheet-body">
      <div class="sheet-head">
        <h2>${titleOf(entry)}</h2>
        <${RuleLink} rule=${entry.rule} class="icon-button" data-icon="rules" aria-label="Read the rule" />
        <button type="button" class="icon-button" data-icon="close" aria-label="Close" autofocus onClick=${close} />
      </div>
      ${entry.source && html`<p class="import-source">${sourceOf(entry)}</p>`}
      ${Form && html`<${Form} ...${{ session, entry, run, stored }} />`}
      ${id in kind.copies && html`<${NumberField} session=${session} label="How many" least=${1} read=${() => stored().copies ?? 1} action=${(copies) => ({ do: "change", id, copies })} />`}
      ${holders.length > 0 && html`<div class="builder-field"><${Choice} control=${holding} send=${({ value }) => session.edit({ do: "move_into", id, parent: value || null }).catch(report)} /></div>`}
      ${problems.filter((each) => each.entry === id && !each.waived).map(({ message, rule }) => html`<p class="tool-note warning">${message} <${RuleLink} rule=${rule} /></p>`)}
      <${TextField} label="Notes" long value=${entry.notes} onValue=${(notes) => session.edit({ do: "change", id, notes }, run)} />
    </div>
    <footer>
      <div class="builder-actions">
        ${action("Up", "up", () => move(-1), place > 0)}
        <span role="status">${place + 1} of ${peers.length}</span>
        ${action("Down", "down", () => move(1), place < peers.length - 1)}
        ${action("Duplicate", "copy", duplicate)}
        ${action("Delete", "delete", remove)}
      </div>
      <div class="builder-cost">
        <button type="button" onClick=${() => onWorking(titleOf(entry), `entry:${id}`)}>
          <b data-key="points">${entry.points}${entry.mark}</b>
          <span>${Math.abs(entry.points) === 1 ? "point" : "points"} <small>${[factsOf(entry), kind.budgeted && `${Math.abs(totals.left)}\u00a0${totals.left < 0 ? "over" : "left"}`].filter(Boolean).join(" · ")}</small></span>
        </button>
        <button type="button" class="button primary" onClick=${close}>Done</button>
      </div>
    </footer>
  </dialog>`;
}
