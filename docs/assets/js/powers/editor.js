// A Power as a line of text and as pickers, for any page to embed.
import { html } from "../preact.js";
import { useEditing } from "./editing.js";
import { LineBox } from "./line.js";
import { Pickers } from "./pickers.js";

/**
 * The owner keeps `line`, and hears of each change, typed or picked, through `onLine(line)`.
 * `options` is an object of `opt.ID` link parameters. The editor shows no costs: those are the owner's.
 */
export function PowerEditor({ line, onLine, options, label = "Power" }) {
  const editing = useEditing({ line, onLine, options });
  return html`<div class="power-editor">
    <${LineBox} ...${{ line, onLine, label, editing }} />
    <${Pickers} editing=${editing} />
  </div>`;
}
