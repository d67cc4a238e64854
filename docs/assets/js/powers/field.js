// Adds the pickers to a tool's field. The form keeps its own box, and shows the line's faults itself.
import { element } from "../dom.js";
import { createPortal, html } from "../preact.js";
import { Fault } from "../widgets/faults.js";
import { useEditing } from "./editing.js";
import { Backdrop, keepOneLine } from "./line.js";
import { Pickers } from "./pickers.js";
import { editorFor } from "./tool-field.js";

function FieldEditor({ behind, fixed, ...props }) {
  const editing = useEditing(props);
  return html`
    ${createPortal(html`<${Backdrop} line=${props.line} reply=${editing.reply} />`, behind)}
    <${Fault} message=${editing.reply && editing.failure?.message} />
    <${Pickers} editing=${editing} fixed=${fixed} />
  `;
}

/** Returns the function that redraws the pickers from the form's values. */
export function attach(field, signal) {
  const box = field.querySelector("textarea");
  const behind = field.appendChild(element("div", { class: "power-behind" }));
  const fixed = Boolean(field.closest("[data-embedded]"));
  const { place, redraw } = editorFor(box, FieldEditor, { behind, fixed }, signal);
  field.after(place);
  box.addEventListener("keydown", keepOneLine);
  return redraw;
}
