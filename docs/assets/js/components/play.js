// Opens the play view of the stored character that `?id=` names, and follows edits to its build.
import { ROSTER } from "../characters/addresses.js";
import { forgetPlay, openPlay } from "../characters/play/opening.js";
import { Playing } from "../characters/play/page.js";
import { html, render } from "../preact.js";
import { newQueue } from "../queue.js";
import { siteUrl } from "../site.js";
import { CHARACTER, loadDocument, onDocumentChange } from "../store/documents.js";
import { Trouble } from "../widgets/faults.js";

export function mount(root, signal) {
  const id = new URLSearchParams(location.search).get("id");
  if (!id) return location.replace(siteUrl("characters/"));
  const notice = root.firstElementChild;
  const place = root.appendChild(document.createElement("div"));
  let visit, record;
  const inTurn = newQueue();

  async function open(isFresh) {
    visit?.abort();
    if (signal.aborted) return;
    visit = new AbortController();
    // Taps wait, since the fight that is on show is being replaced.
    place.inert = true;
    let page;
    try {
      record = await loadDocument(id);
      const character = record.document;
      if (character.format !== CHARACTER) throw new Error("That is not a character.");
      if (isFresh) await forgetPlay(id);
      page = html`<${Playing} session=${await openPlay(character, visit.signal)} ...${{ character, startFresh }} />`;
    } catch (error) {
      const fresh = error.kind === "input" && html`<button type="button" class="button" onClick=${startFresh}>Start fresh</button>`;
      page = html`<${Trouble} title="Nothing to play" message=${error.message} back=${ROSTER} retry=${start}>${fresh}<//>`;
    }
    notice.remove();
    place.inert = false;
    if (!signal.aborted) render(page, place);
  }
  const start = (isFresh) => inTurn(() => open(isFresh));
  const startFresh = () => confirm("Forget all wounds, spending, settings and the log? This cannot be undone.") && start(true);

  onDocumentChange(id, ({ revision }) => inTurn(() => revision !== record?.revision && open()), signal);
  signal.addEventListener("abort", () => {
    visit?.abort();
    render(null, place);
  });
  return start();
}
