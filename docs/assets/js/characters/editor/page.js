// Lays out the sheet, and keeps track of what is open over it.
import { isTouchScreen } from "../../focus.js";
import { html, useEffect, useLayoutEffect, useRef, useState } from "../../preact.js";
import { report } from "../../widgets/faults.js";
import { EntryList } from "../entry-list.js";
import { Play } from "../play-values.js";
import { openWorking } from "../working.js";
import { Adder } from "./adder.js";
import { Characteristics } from "./characteristics.js";
import { EntryEditor } from "./entry-editor.js";
import { Experience } from "./experience.js";
import { Panel } from "./fields.js";
import { Heading, SaveCopy, Story } from "./identity.js";
import { FirstSteps, Points, PointsBar, Problems } from "./points.js";
import { sectionsOf, targetIn } from "./sections.js";

function useUndoKeys(session) {
  useEffect(() => {
    function press(event) {
      const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
      // A box that holds text has its own undo.
      if ((key !== "z" && key !== "y") || event.target.value || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      (key === "y" || event.shiftKey ? session.redo() : session.undo()).catch(report);
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [session]);
}

/** When an entry's editor closes, the focus goes to its row, or to its list if it has gone. */
function useReturnOfFocus(edited) {
  const last = useRef();
  useLayoutEffect(() => {
    const closed = !edited && last.current;
    last.current = edited;
    if (!closed) return;
    const row = document.querySelector(`[data-entry="${CSS.escape(closed.id)}"] .entry-words`);
    (row ?? document.querySelector(`[data-panel="${closed.section}"] > .builder-add`))?.focus({ preventScroll: isTouchScreen() });
  }, [edited]);
}

function Section({ section, session, onAdd, ...handlers }) {
  const { view, readOnly } = session;
  const isEmpty = !view.entries.some((each) => each.section === section.id && !each.parent);
  if (isEmpty && readOnly) return null;
  const adder = (label, target) => !readOnly && html`<button type="button" class="builder-add" onClick=${() => onAdd(target)}>${label}</button>`;
  function after(entry) {
    if (entry.kind === "framework") return adder("Add a slot", targetIn(entry));
    if (entry.kind === "package") return adder("Add to this package", targetIn(entry));
    if (entry.kind !== "companion") return null;
    return html`<button type="button" class="builder-add" data-onward onClick=${() => session.open([...session.path, entry.id]).catch(report)}>Open its sheet</button>`;
  }
  return html`<${Panel} id=${section.id} title=${section.title} total=${isEmpty ? undefined : view.sections[section.id]}>
    ${!isEmpty && html`<${EntryList} view=${view} section=${section.id} after=${after} ...${handlers} />`}
    ${adder(`Add ${section.one}`, { section: section.id })}
  <//>`;
}

function Sheet({ session, trouble }) {
  const { view, shown, readOnly } = session;
  const [editing, setEditing] = useState();
  const [adding, setAdding] = useState(null);
  const onWorking = (title, of) => openWorking(title, { document: shown.document, path: shown.path, of });
  const onOpen = readOnly ? undefined : (entry) => setEditing(entry.id);
  const edited = view.entries.find((each) => each.id === editing);
  useEffect(() => void (edited || setEditing()), [edited]);
  useReturnOfFocus(edited);

  return html`
    <${Heading} session=${session} />
    <${PointsBar} session=${session} trouble=${trouble} onWorking=${onWorking} />
    <${FirstSteps} session=${session} />
    <div class="builder-columns">
      <div>
        <${Characteristics} session=${session} onWorking=${onWorking} />
        <${Panel} id="play" title="In combat"><${Play} play=${view.play} onWorking=${onWorking} /><//>
        <${Story} session=${session} />
      </div>
      <div>
        ${sectionsOf(view).map((section) => html`<${Section} key=${section.id} onAdd=${setAdding} ...${{ section, session, onOpen, onWorking }} />`)}
        <${Problems} session=${session} onOpen=${onOpen} onAdd=${setAdding} />
        <${Points} session=${session} onWorking=${onWorking} />
        ${(view.kind.budgeted || view.totals.experience !== 0) && html`<${Experience} session=${session} />`}
      </div>
    </div>
    ${readOnly ? html`<${SaveCopy} session=${session} />` : html`<${Adder} session=${session} target=${adding} onTarget=${setAdding} onOpen=${onOpen} />`}
    ${edited && html`<${EntryEditor} key=${edited.id} entry=${edited} onClose=${() => setEditing()} ...${{ session, onOpen, onWorking }} />`}
  `;
}

export function Page({ session, trouble }) {
  const place = JSON.stringify(session.shown.path);
  const last = useRef(place);
  useUndoKeys(session);
  useEffect(() => {
    if (place !== last.current) scrollTo(0, 0);
    last.current = place;
  }, [place]);
  return html`<${Sheet} key=${place} session=${session} trouble=${trouble} />`;
}
