// Checks the roster against the campaign that `?id=` names, or else the active one.
import { activeCampaign, onCampaignChange } from "../campaigns/active.js";
import { RuleLink } from "../campaigns/setting.js";
import { nameOf as campaignName } from "../campaigns/shelf.js";
import { sheetUrl } from "../characters/addresses.js";
import { nameOf } from "../characters/words.js";
import { callCore } from "../core.js";
import { html, render, useState } from "../preact.js";
import { ruleIndex, siteUrl } from "../site.js";
import { onAnyChange } from "../store/changes.js";
import { CHARACTER, listDocuments, loadDocument } from "../store/documents.js";
import { recall, remember } from "../stored.js";

const LEFT_OUT = "not-in-party";

const faultsOf = ({ problems }) => problems.filter((each) => !each.waived).length;

function Member({ row, isIn, toggle, index }) {
  const faults = faultsOf(row);
  const problem = ({ text, message, rule, waived }) => html`<li>
    <p><b>${text}</b> ${message.startsWith(`${text} `) ? message.slice(text.length + 1) : message} ${waived && html`<span class="badge optional">GM allows it</span>`}</p>
    <${RuleLink} rule=${rule} index=${index} />
  </li>`;
  return html`<li class="card campaign-member" data-passes=${isIn ? !faults : null}>
    <header>
      <a dir="auto" href=${sheetUrl(row)}>${nameOf(row)}</a>
      <label class="campaign-flag"><input type="checkbox" checked=${isIn} aria-label="${nameOf(row)} is in the party" onChange=${toggle} />In the party</label>
    </header>
    ${isIn && html`
      <p><b>${faults ? `${faults} to fix` : "Passes"}</b>${row.total !== null && ` · ${row.total} of ${row.available} points`}</p>
      <ul>${row.problems.map(problem)}</ul>`}
  </li>`;
}

function Party({ campaign, rows, index }) {
  const [out, setOut] = useState(recall(LEFT_OUT, []));
  function toggle(id) {
    const next = out.includes(id) ? out.filter((each) => each !== id) : [...out, id];
    remember(LEFT_OUT, next);
    setOut(next);
  }
  const party = rows.filter(({ id }) => !out.includes(id));
  return html`
    ${rows.length > 0 && html`<h2 class="divider" role="status">${party.filter((row) => !faultsOf(row)).length} of ${party.length} pass <small>Against ${campaign ? campaignName(campaign) : "the book"}</small></h2>`}
    <ul class="campaign-party">${rows.map((row) => html`<${Member} key=${row.id} isIn=${party.includes(row)} toggle=${() => toggle(row.id)} ...${{ row, index }} />`)}</ul>
    <p class="muted">${rows.length ? "" : "There are none yet. "}To add a player's character, open their share link and save a copy, or open their file in <a href=${siteUrl("characters/")}>Characters</a>.</p>`;
}

async function check(id) {
  const campaign = id ? (await loadDocument(id)).document : activeCampaign();
  const documents = (await listDocuments(CHARACTER)).map((each) => each.document);
  // One call each, so that a long roster never outlasts the worker's patience.
  const rows = await Promise.all(documents.map((document) => callCore("check_party", { campaign, documents: [document] })));
  return html`<${Party} campaign=${campaign} rows=${rows.flat()} index=${await ruleIndex()} />`;
}

export function mount(root, signal) {
  const id = new URLSearchParams(location.search).get("id");
  const place = document.createElement("div");
  let latest;
  async function show() {
    const mine = (latest = Symbol());
    const shown = await check(id).catch((error) => html`<p class="tool-error" role="alert">${error.message}</p>`);
    if (mine !== latest || signal.aborted) return;
    render(shown, place);
    if (!place.isConnected) root.replaceChildren(place);
  }
  onAnyChange(show, signal);
  onCampaignChange(show, signal);
  return show();
}
