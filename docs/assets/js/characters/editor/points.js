// The running totals, where the points come from, and the rules that are broken.
import { Choice } from "../../powers/controls.js";
import { html } from "../../preact.js";
import { report } from "../../widgets/faults.js";
import { RuleLink } from "../../widgets/rule-link.js";
import { openExports } from "../exports.js";
import { Flag, NumberField, Panel } from "./fields.js";

const JUMPS = { characteristics: "Stats", power: "Powers", skill: "Skills", disadvantage: "Disads", play: "Combat", story: "Story" };

function jump(id) {
  const panel = document.querySelector(`[data-panel="${id}"]`);
  panel.focus({ preventScroll: true });
  panel.scrollIntoView();
}

const canEarnMore = ({ readOnly, view: { kind, limits, totals } }) => !readOnly && kind.budgeted && totals.disadvantages < limits?.most_disadvantages;

/** A newcomer who chose a type for its total is shown only its base points, and should know why. */
export function FirstSteps({ session }) {
  const { entries, totals, limits } = session.view;
  return !entries.length && canEarnMore(session) && html`<p class="builder-hint">
    You start with ${totals.base} points. Disadvantages earn up to ${limits.most_disadvantages} more.
  </p>`;
}

export function PointsBar({ session, trouble, onWorking }) {
  const { totals, problems, entries, kind, limits } = session.view;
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
      ${figure("disadvantages", limits ? `Disads of ${limits.most_disadvantages}` : "Disads", totals.disadvantages)}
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
const EARNED = { base: "Base points", disadvantages: "Disadvantages", uncounted: "Less, past limits", experience: "Experience", available: "To spend" };

/** The power level and the allowance. A companion plays at its owner's level. */
function Allowance({ session }) {
  const { view, sheet, readOnly } = session;
  const { budgeted } = view.kind;
  const set = (fields) => ({ do: "set_fields", ...fields });
  const level = ([heroic, name]) => html`<button
    type="button" class="button" aria-pressed=${Boolean(sheet.heroic) === heroic} onClick=${() => session.edit(set({ heroic })).catch(report)}
  >${name}</button>`;
  return html`<div class="builder-inset builder-pair">
    ${!readOnly && !session.path.length && html`
      ${budgeted && html`<${Choice} control=${{ label: "Type", value: view.type, choices: view.types }} send=${({ value }) => session.edit(set({ type: value })).catch(report)} />`}
      <div class="builder-field" role="group" aria-label="Campaign">
        <span class="power-label">Campaign</span>
        <div class="builder-either">${[[true, "Heroic"], [false, "Superheroic"]].map(level)}</div>
      </div>
    `}
    ${budgeted && html`<${NumberField} session=${session} label="Base points" by=${5} read=${() => session.view.totals.base} action=${(value) => set({ base_points: value })} />`}
    ${budgeted && view.limits && html`<${NumberField}
      session=${session} label="Disadvantage limit" by=${5} least=${0}
      read=${() => session.view.limits.most_disadvantages} action=${(value) => set({ most_disadvantages: value })}
    />`}
  </div>`;
}

export function Points({ session, onWorking }) {
  const { totals, kind } = session.view;
  const line = ([key, label]) => (key !== "uncounted" || totals[key] > 0) && html`<button type="button" onClick=${() => onWorking(label, `total:${key}`)}>
    ${label} <b data-key=${key} data-value=${totals[key]}>${totals[key]}</b>
  </button>`;
  const sum = (labels) => html`<div>${Object.entries(labels).map(line)}</div>`;
  return html`<${Panel} id="points" title="Points">
    <div class="builder-sums">${sum(SPENT)}${sum(kind.budgeted ? EARNED : { disadvantages: EARNED.disadvantages })}</div>
    <${Allowance} session=${session} />
    <p class="builder-links"><${RuleLink} rule=${kind.rule} />${kind.budgeted && html`<${RuleLink} rule="character-types" />`}</p>
  <//>`;
}

export function Problems({ session, onOpen, onAdd }) {
  const { problems, entries, totals } = session.view;
  function draw({ message, text, rule, entry, key, waived }) {
    const about = onOpen && entries.find((each) => each.id === entry);
    return html`<li data-waived=${waived}>
      <p><b>${text}</b> ${message}</p>
      <div class="builder-links">
        <${RuleLink} rule=${rule} />
        ${about && html`<button type="button" class="builder-link" onClick=${() => onOpen(about)}>Edit</button>`}
        <${Flag} label="GM allows it" checked=${waived} disabled=${session.readOnly} onFlag=${(on) => session.edit({ do: "waive", key, waived: on })} />
      </div>
    </li>`;
  }
  return html`<${Panel} id="problems" title="Rules check">
    ${problems.length ? html`<ul class="builder-problems">${problems.map(draw)}</ul>` : html`<p class="builder-inset builder-legal">This sheet breaks no rule that we check.</p>`}
    ${totals.left < 0 && canEarnMore(session) && html`<button type="button" class="builder-add" onClick=${() => onAdd({ section: "disadvantage" })}>Earn points with a Disadvantage</button>`}
  <//>`;
}
