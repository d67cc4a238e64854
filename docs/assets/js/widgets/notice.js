// What a page says of the last task that was asked of it.
import { html, useLayoutEffect, useRef, useState } from "../preact.js";

export function Notice({ notice, dismiss }) {
  const box = useRef();
  useLayoutEffect(() => void box.current.scrollIntoView({ block: "center" }), [notice]);
  return html`<div ref=${box} class="card roster-notice" role=${notice.failed ? "alert" : "status"}>
    <p>${notice.text}</p>
    <button type="button" class="icon-button" data-icon="close" aria-label="Dismiss" onClick=${dismiss} />
  </div>`;
}

/** Gives the `notice` to draw, `say(text)`, `fail(error)`, and `attempt(work)`, which says what the work returns or why it failed. */
export function useNotice() {
  const [said, setSaid] = useState();
  const say = (text) => setSaid(text && { text });
  const fail = (error) => setSaid({ text: error.message, failed: true });
  const attempt = (work) => Promise.resolve().then(work).then(say, fail);
  return { notice: said && html`<${Notice} notice=${said} dismiss=${() => say()} />`, say, fail, attempt };
}
