// Opens the fight that `?id=` names.
import { openFight } from "../fight/session.js";
import { Tracker } from "../fight/tracker/page.js";
import { html, render } from "../preact.js";
import { siteUrl } from "../site.js";
import { Trouble } from "../widgets/faults.js";

const NOT_HERE = "That fight is not stored on this device. A backup brings it from another.";

export function mount(root, signal) {
  const id = new URLSearchParams(location.search).get("id");
  if (!id) return location.replace(siteUrl("fights/"));
  const notice = root.firstElementChild;
  const place = root.appendChild(document.createElement("div"));
  async function start() {
    const page = await openFight(id, {}, signal).then(
      (session) => html`<${Tracker} session=${session} />`,
      (error) => html`<${Trouble} title="No fight to show" message=${error.kind === "missing" ? NOT_HERE : error.message} back=${["fights/", "Your fights"]} retry=${start} />`,
    );
    notice.remove();
    if (!signal.aborted) render(page, place);
  }
  signal.addEventListener("abort", () => render(null, place));
  return start();
}
