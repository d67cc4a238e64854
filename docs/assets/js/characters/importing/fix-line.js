import { html, useState } from "../../preact.js";

/** Rewords an entry so that the rules can cost it. `onFix(text)` rejects with the reason why they cannot. */
export function FixLine({ line, onFix }) {
  const [typed, setTyped] = useState();
  const [failure, setFailure] = useState();
  const text = typed ?? line;
  return html`<div class="import-fix">
    <label>Reword it
      <textarea rows="3" autocapitalize="off" spellcheck=${false} value=${text} onInput=${({ target }) => setTyped(target.value)} />
    </label>
    ${failure && html`<p class="tool-note warning" role="alert">${failure.message}</p>`}
    <button type="button" class="button" onClick=${() => onFix(text.replace(/\s*\n\s*/g, " ")).then(() => setFailure(), setFailure)}>Cost it by the rules</button>
  </div>`;
}
