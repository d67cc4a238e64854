// The box that holds a Power's line.
import { isTouchScreen } from "../focus.js";
import { html } from "../preact.js";

/** A copy of the line that lies behind the box. It gives the box its height, and marks the words at fault. */
export function Backdrop({ line, reply }) {
  const fault = reply?.line === line && reply.fault;
  const text = fault ? html`${fault.before}<mark>${fault.words}</mark>${fault.after}` : line;
  return html`<div class="power-backdrop" aria-hidden="true">${text}${" "}</div>`;
}

/** The line wraps but never breaks, so Enter puts a phone's keyboard away instead. */
export function keepOneLine(event) {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  if (isTouchScreen()) event.target.blur();
}

/** The box, and beneath it why its line cannot be read. */
export function LineBox({ line, onLine, label, editing: { reply, failure } }) {
  return html`
    <div class="power-line">
      <${Backdrop} line=${line} reply=${reply} />
      <textarea
        rows="1" aria-label=${label} aria-invalid=${Boolean(reply?.fault)} value=${line}
        autocapitalize="none" spellcheck=${false} enterkeyhint="done"
        onInput=${(event) => onLine(event.target.value)} onKeyDown=${keepOneLine}
      />
    </div>
    <p class="tool-error" role="status">${(failure ?? reply?.fault)?.message}</p>
  `;
}
