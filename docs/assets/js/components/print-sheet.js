// Lays out for paper the character that the address names, by `?id=` or `#c=`, or else a blank sheet.
import { activeCampaign, onCampaignChange } from "../campaigns/active.js";
import { ROSTER } from "../characters/addresses.js";
import { blankSheet } from "../characters/print/blank.js";
import { Paper } from "../characters/print/paper.js";
import { callCore } from "../core.js";
import { html, render } from "../preact.js";
import { siteUrl } from "../site.js";
import { loadDocument } from "../store/documents.js";
import { readCharacterLink } from "../store/links.js";
import { loadPortrait } from "../store/portraits.js";
import { Trouble } from "../widgets/faults.js";

/** A sheet and then its companions', each with its view. */
async function sheetsOf(document, character = document, path = [], owner = null) {
  const { view } = await callCore("apply_to_sheet", { document, path, campaign: activeCampaign() });
  const sheets = [{ character, view, owner }];
  for (const { id, companion } of character.entries ?? []) {
    if (companion) sheets.push(...(await sheetsOf(document, companion, [...path, id], character)));
  }
  return sheets;
}

async function load() {
  const id = new URLSearchParams(location.search).get("id");
  const back = siteUrl(`characters/sheet/${location.search}${location.hash}`);
  if (location.hash.startsWith("#c=")) return { back, sheets: await sheetsOf(await readCharacterLink(location.hash)) };
  if (id === null) return { sheets: [await blankSheet()] };
  const [own, ...others] = await sheetsOf((await loadDocument(id)).document);
  return { back, sheets: [{ ...own, portrait: await loadPortrait(id) }, ...others] };
}

const Printable = ({ back, sheets }) => html`
  <div class="print-controls">
    <div class="buttons">
      <button type="button" class="button primary" onClick=${() => print()}>Print or save as PDF</button>
      <a class="button" href=${back ?? siteUrl("characters/")}>${back ? "Back" : "Your characters"}</a>
    </div>
    <p class="muted">It prints in dark ink, on A4 or Letter.</p>
  </div>
  ${sheets.map((sheet) => html`<${Paper} ...${sheet} />`)}`;

export function mount(root, signal) {
  const place = document.createElement("div");
  let latest;
  async function start() {
    const mine = (latest = Symbol());
    const { error, ...loaded } = await load().catch((error) => ({ error }));
    if (signal.aborted || mine !== latest) return;
    render(error ? html`<${Trouble} title="Nothing to print" message=${error.message} back=${ROSTER} retry=${start} />` : html`<${Printable} ...${loaded} />`, place);
    root.replaceChildren(place);
    // Browsers name the PDF after the title.
    if (loaded.back) document.title = loaded.sheets[0].character.name || "Character sheet";
  }
  addEventListener("hashchange", () => location.hash.startsWith("#c=") && start(), { signal });
  onCampaignChange(start, signal);
  return start();
}
