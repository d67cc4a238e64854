// The editors of entries that are a line of text: Powers, frameworks, Skills, Perks, Talents and Disadvantages.
import { activeOptions } from "../../campaigns/active.js";
import { useFrameworkEditing } from "../../frameworks/editing.js";
import { Controls } from "../../powers/controls.js";
import { useEditing } from "../../powers/editing.js";
import { PowerEditor } from "../../powers/editor.js";
import { LineBox } from "../../powers/line.js";
import { Modifiers } from "../../powers/pickers.js";
import { html, useRef, useState } from "../../preact.js";
import { Flag } from "./fields.js";

/** The line, and beneath it `pickers(form)`. */
const Editor = ({ line, onLine, editing, pickers }) => html`<div class="power-editor">
  <${LineBox} label="Line" ...${{ line, onLine, editing }} />
  ${editing.form && html`<div class="power-pickers"><div inert=${!editing.reply.form}>
    <${Controls} controls=${editing.form.controls} editing=${editing} />
    ${pickers(editing.form)}
  </div></div>`}
</div>`;

function PurchaseEditor({ session, line, onLine }) {
  const editing = useEditing({ line, onLine, call: (asked) => session.ask("edit_purchase", { line: asked.line, change: asked.edit }) });
  const pickers = (form) => html`<details class="tool-group">
    <summary>Options and name</summary>
    <${Controls} controls=${[...form.options, ...form.naming]} editing=${editing} />
    ${form.modifiers && html`<${Modifiers} list=${form.modifiers} editing=${editing} />`}
  </details>`;
  return html`<${Editor} ...${{ line, onLine, editing, pickers }} />`;
}

function FrameworkEditor({ line, onLine, options }) {
  const editing = useFrameworkEditing({ line, onLine, options });
  const pickers = (form) => html`<${Modifiers} list=${form.modifiers} editing=${editing} />`;
  return html`<${Editor} ...${{ line, onLine, editing, pickers }} />`;
}

const PlainEditor = (props) => html`<${Editor} editing=${{}} ...${props} />`;

const EDITORS = { power: PowerEditor, purchase: PurchaseEditor, framework: FrameworkEditor };

/** Keeps its own copy of the line, so that typing never waits. The sheet takes each version that can be read. */
export function LineForm({ session, entry, run, stored }) {
  // A slot's mark has a tick box of its own.
  const [line, setLine] = useState(session.drafts.get(entry.id) ?? entry.line.slice(entry.mark.length).trim());
  const [refusal, setRefusal] = useState(session.drafts.has(entry.id) && {});
  const [doubts, setDoubts] = useState([]);
  // Retyping can turn a Power into a Skill, and the box must not change under the fingers.
  const now = useRef({ Editor: EDITORS[entry.kind] ?? PlainEditor }).current;
  const change = (fields) => ({ do: "change", id: entry.id, ...fields });

  async function onLine(text) {
    setLine((now.line = text));
    session.drafts.set(entry.id, text);
    const reply = await session.edit(() => change({ text, ...(stored().fixed && { fixed: true }) }), run).catch((error) => ({ error }));
    if (text !== now.line) return;
    if (!reply.error) session.drafts.delete(entry.id);
    setRefusal(reply.error);
    setDoubts(reply.doubts ?? []);
  }
  return html`
    <${now.Editor} label="Line" options=${activeOptions()} ...${{ session, line, onLine }} />
    ${entry.mark && html`<${Flag} label="Fixed slot (ultra)" checked=${entry.fixed} onFlag=${(fixed) => session.edit(change({ fixed }), run)} />`}
    ${refusal && html`<p class="tool-note warning builder-refusal"><span>${refusal.message} </span>Until the line can be read, the sheet keeps <b>${entry.text}</b>.</p>`}
    ${doubts.map(({ text }) => html`<p class="tool-note">${text}</p>`)}
  `;
}
