// Adds the pickers to a tool's field. The form keeps its own box, and shows the line's faults itself.
import { element } from "../dom.js";
import { createPortal, html, render } from "../preact.js";
import { useEditing } from "./editing.js";
import { Backdrop, keepOneLine } from "./line.js";
import { Pickers } from "./pickers.js";

function FieldEditor({ behind, fixed, ...props }) {
  const editing = useEditing(props);
  return html`
    ${createPortal(html`<${Backdrop} line=${props.line} reply=${editing.reply} />`, behind)}
    ${editing.reply && editing.failure && html`<p class="tool-error" role="alert">${editing.failure.message}</p>`}
    <${Pickers} editing=${editing} fixed=${fixed} />
  `;
}

/** Returns the function that redraws the pickers from the form's values. */
export function attach(field, signal) {
  const box = field.querySelector("textarea");
  const behind = field.appendChild(element("div", { class: "power-behind" }));
  const place = element("div", { class: "power-place" });
  const fixed = Boolean(field.closest("[data-embedded]"));
  field.after(place);
  box.addEventListener("keydown", keepOneLine);
  signal.addEventListener("abort", () => render(null, place));

  function onLine(line) {
    if (signal.aborted) return;
    box.value = line;
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }
  return (values) => {
    const options = Object.fromEntries([...values].filter(([name]) => name.startsWith("opt.")));
    render(html`<${FieldEditor} line=${box.value} ...${{ onLine, options, behind, fixed }} />`, place);
  };
}
