// The ways in which a failure is shown: as a toast, beside a box, or in place of a page.
import { html } from "../preact.js";
import { siteUrl } from "../site.js";
import { toast } from "../toast.js";

/** For a failure that has no box to stand beside. One that is our own bug also goes to the problem report. */
export function report(error) {
  if (!error.kind || error.kind === "fault") reportError(error);
  toast(error.message);
}

export const Fault = ({ message }) => message && html`<p class="tool-error" role="alert">${message}</p>`;

/** A page that could not open. `back` is the path and the name of the list that it belongs to. */
export const Trouble = ({ title, message, back: [path, name], retry, children }) => html`<div class="builder-notice">
  <h1>${title}</h1>
  <p role="alert">${message}</p>
  <p class="buttons">
    <a class="button primary" href=${siteUrl(path)}>${name}</a>
    <button type="button" class="button" onClick=${() => retry()}>Try again</button>
    ${children}
  </p>
</div>`;
