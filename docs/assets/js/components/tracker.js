// Opens the fight that `?id=` names.
import { openFight } from "../fight/session.js";
import { Tracker } from "../fight/tracker/page.js";
import { html, render } from "../preact.js";
import { siteUrl } from "../site.js";

const Trouble = ({ error, retry }) => html`<div class="builder-notice">
  <h1>No fight to show</h1>
  <p role="alert">${error.kind === "missing" ? "That fight is not stored on this device. A backup brings it from another." : error.message}</p>
  <p class="buttons"><a class="button primary" href=${siteUrl("fights/")}>Your fights</a><button type="button" class="button" onClick=${retry}>Try again</button></p>
</div>`;

export function mount(root, signal) {
  const id = new URLSearchParams(location.search).get("id");
  if (!id) return location.replace(siteUrl("fights/"));
  const notice = root.firstElementChild;
  const place = root.appendChild(document.createElement("div"));
  async function start() {
    const page = await openFight(id, {}, signal).then(
      (session) => html`<${Tracker} session=${session} />`,
      (error) => html`<${Trouble} error=${error} retry=${start} />`,
    );
    notice.remove();
    if (!signal.aborted) render(page, place);
  }
  signal.addEventListener("abort", () => render(null, place));
  return start();
}
