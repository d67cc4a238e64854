// Lays out a campaign's editor.
import { TextField } from "../characters/editor/fields.js";
import { html, useState } from "../preact.js";
import { siteUrl } from "../site.js";
import { Fault, report } from "../widgets/faults.js";
import { Figures, Maneuvers, Notes } from "./own-rules.js";
import { openSending } from "./sending.js";
import { Setting } from "./setting.js";
import { activate, isActive } from "./shelf.js";

const Part = ({ title, count, open, children }) => html`<details class="campaign-part" open=${open}>
  <summary>${title} ${count > 0 && html`<span class="badge">${count} set</span>`}</summary>
  ${children}
</details>`;

function Group({ group: { title, source, settings }, words, edit, index }) {
  const shown = settings.filter(({ label, help }) => words.every((word) => `${label} ${help}`.toLowerCase().includes(word)));
  const all = (value, label) => html`<button type="button" class="button" onClick=${() => edit({ do: "set_source", source, value }).catch(report)}>${label}</button>`;
  return shown.length > 0 && html`<${Part} title=${title} count=${settings.filter((each) => each.changed).length} open=${words.length > 0}>
    ${source && !words.length && html`<div class="buttons">${all(true, "All on")}${all(false, "All off")}</div>`}
    <ul class="campaign-settings">${shown.map((setting) => html`<${Setting} key=${setting.key} ...${{ setting, edit, index }} />`)}</ul>
  <//>`;
}

/** `edit(action)` makes an edit, and `settled()` gives the document once every edit so far is made. */
export function Editor({ document, view, trouble, edit, settled, index }) {
  const [filter, setFilter] = useState("");
  const words = filter.toLowerCase().split(/\s+/).filter(Boolean);
  return html`
    <${TextField} label="Name" value=${view.name} placeholder="Unnamed campaign" dir="auto" onValue=${(name) => edit({ do: "rename", name })} />
    <${Fault} message=${trouble?.message} />
    <div class="buttons campaign-actions">
      <button type="button" class="button primary" onClick=${() => settled().then(openSending).catch(report)}>Send</button>
      <button type="button" class="button" aria-disabled=${isActive(document)} onClick=${() => settled().then(activate).catch(report)}>${isActive(document) ? "In use" : "Use it"}</button>
      <a class="button" href=${siteUrl(`campaigns/party/?${new URLSearchParams({ id: document.id })}`)}>Check the party</a>
    </div>
    <h2 class="divider">Rules</h2>
    <input type="search" class="campaign-filter" aria-label="Filter the rules" placeholder="Filter the rules" value=${filter} onInput=${({ target }) => setFilter(target.value)} />
    <div class="campaign-groups">${view.groups.map((group) => html`<${Group} key=${group.title} ...${{ group, words, edit, index }} />`)}</div>
    <h2 class="divider">Your own</h2>
    <${Part} title="Costs and figures" count=${view.figures.length}><${Figures} figures=${view.figures} ...${{ document, edit, index }} /><//>
    <${Part} title="Added maneuvers" count=${view.maneuvers.length}><${Maneuvers} maneuvers=${view.maneuvers} edit=${edit} /><//>
    <${Part} title="Notes" count=${view.notes.length}><${Notes} notes=${view.notes} ...${{ edit, index }} /><//>`;
}
