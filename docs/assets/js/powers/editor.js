// A Power as a line of text and as pickers, for any page to embed.
import { html } from "../preact.js";
import { useEditing } from "./editing.js";
import { Backdrop, keepOneLine } from "./line.js";
import { Pickers } from "./pickers.js";

/**
 * The owner keeps `line`, and hears of each change, typed or picked, through `onLine(line)`.
 * `options` is an object of `opt.ID` link parameters. The editor shows no costs: those are the owner's.
 */
export function PowerEditor({ line, onLine, options, label = "Power" }) {
  const editing = useEditing({ line, onLine, options });
  const fault = editing.failure ?? editing.reply?.fault;
  return html`<div class="power-editor">
    <div class="power-line">
      <${Backdrop} line=${line} reply=${editing.reply} />
      <textarea
        rows="1" aria-label=${label} aria-invalid=${Boolean(editing.reply?.fault)} value=${line}
        autocapitalize="none" spellcheck=${false} enterkeyhint="done"
        onInput=${(event) => onLine(event.target.value)} onKeyDown=${keepOneLine}
      />
    </div>
    <p class="tool-error" role="status">${fault?.message}</p>
    <${Pickers} editing=${editing} />
  </div>`;
}
