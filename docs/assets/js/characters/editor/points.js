// The running totals, where the points come from, and the rules that are broken.
import { html } from "../../preact.js";
import { openExports } from "../exports.js";
import { RuleLink } from "../rule-link.js";
import { Flag, NumberField, Panel, report } from "./fields.js";

const JUMPS = { characteristics: "Stats", power: "Powers", skill: "Skills", disadvantage: "Disads", play: "Play", story: "Story" };

const jump = (id) => document.querySelector(`[data-panel="${id}"]`)?.scrollIntoView();

export function PointsBar({ session, trouble, onWorking }) {
  const { totals, problems, entries, kind } = session.view;
  const count = problems.filter((each) => !each.waived).length;
  const isListed = (id) => entries.some((each) => each.section === id && !each.parent) || (!session.readOnly && kind.sections.includes(id));
  const jumps = Object.entries(JUMPS).filter(([id]) => !["power", "skill", "disadvantage"].includes(id) || isListed(id));
  const figure = (key, label, shown) => html`<button type="button" data-total=${key} onClick=${() => jump("points")}><b>${shown}</b> <span>${label}</span></button>`;
  return html`<div class="builder-bar" data-over=${totals.left < 0}>
    <div class="builder-totals">
      ${kind.budgeted
        ? [figure("left", totals.left < 0 ? "Over" : "Left", Math.abs(totals.left)), figure("total", `Spent of ${totals.available}`, totals.total)]
        : [
            figure("total", "Total cost", totals.total),
            html`<button type="button" data-total="charge" onClick=${() => onWorking("What its owner pays", "charge")}><b>${kind.charge}</b> <span>Owner pays</span></button>`,
          ]}
      ${figure("disadvantages", "Disads", totals.disadvantages)}
      <button type="button" data-total="problems" data-some=${count > 0} onClick=${() => jump("problems")}>
        <b>${count || "✓"}</b> <span>${count === 0 ? "Legal" : count === 1 ? "Problem" : "Problems"}</span>
      </button>
    </div>
    <nav aria-label="Parts of the sheet">${jumps.map(([id, name]) => html`<button type="button" key=${id} onClick=${() => jump(id)}>${name}</button>`)}</nav>
    ${trouble && html`<p class="builder-trouble" role="alert">
      <span>${trouble.message}</span> <button type="button" class="button" onClick=${() => openExports(session.document, { stored: false })}>Export</button>
    </p>`}
  </div>`;
}

const SPENT = { characteristics: "Characteristics", abilities: "Abilities", total: "Total cost" };
const EARNED = { base: "Base points", disadvantages: "Disadvantages", experience: "Experience", available: "Available" };

export function Points({ session }) {
  const { view, readOnly } = session;
  const sum = (labels) => html`<dl>${Object.entries(labels).map(([key, label]) => html`<div><dt>${label}</dt><dd data-key=${key} data-value=${view.totals[key]}>${view.totals[key]}</dd></div>`)}</dl>`;
  const level = ([heroic, name]) => html`<button
    type="button" class="button" aria-pressed=${Boolean(session.document.heroic) === heroic} disabled=${readOnly || session.path.length > 0}
    onClick=${() => session.edit({ do: "set_fields", heroic }).catch(report)}
  >${name}</button>`;
  return html`<${Panel} id="points" title="Points">
    <div class="builder-sums">${sum(SPENT)}${sum(EARNED)}</div>
    <div class="builder-inset builder-pair">
      <div class="builder-field" role="group" aria-label="Campaign">
        <span class="power-label">Campaign</span>
        <div class="builder-either">${[[true, "Heroic"], [false, "Superheroic"]].map(level)}</div>
      </div>
      ${view.kind.budgeted && html`<${NumberField} session=${session} label="Base points" by=${5} read=${() => session.view.totals.base} action=${(value) => ({ do: "set_fields", base_points: value })} />`}
    </div>
    <p class="builder-links"><${RuleLink} rule="character-points" /><${RuleLink} rule="character-types" /><${RuleLink} rule="heroic-and-superheroic" /></p>
  <//>`;
}

export function Problems({ session, onOpen }) {
  const { problems, entries } = session.view;
  const waive = (key, waived) =>
    session.edit(() => ({ do: "set_fields", waivers: [...(session.sheet.waivers ?? []).filter((each) => each !== key), ...(waived ? [key] : [])] }));
  function draw({ message, text, rule, entry, key, waived }) {
    const about = onOpen && entries.find((each) => each.id === entry);
    return html`<li data-waived=${waived}>
      <p><b>${text}</b> ${message}</p>
      <div class="builder-links">
        <${RuleLink} rule=${rule} />
        ${about && html`<button type="button" class="builder-link" onClick=${() => onOpen(about)}>Edit</button>`}
        <${Flag} label="GM allows it" checked=${waived} disabled=${session.readOnly} onFlag=${(on) => waive(key, on)} />
      </div>
    </li>`;
  }
  return html`<${Panel} id="problems" title="Rules check">
    ${problems.length ? html`<ul class="builder-problems">${problems.map(draw)}</ul>` : html`<p class="builder-inset builder-legal">This sheet breaks no rule that we check.</p>`}
  <//>`;
}
