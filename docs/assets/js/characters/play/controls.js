// Rolls, levels, switches and moves. Each row comes from the core with the action that a tap sends.
import { Control } from "../../fight/fields.js";
import { MOVE_FIELDS, openPoints } from "../../fight/forms.js";
import { takeOffer } from "../../fight/offers.js";
import { usableIf } from "../../focus.js";
import { html, useState } from "../../preact.js";
import { report } from "../../widgets/faults.js";
import { RuleLink } from "../../widgets/rule-link.js";
import { figure } from "./pools.js";

const ROLL_KINDS = { skill: "Skills", characteristic: "Characteristics" };

const sender = (session, action) => () => session.act(action).catch(report);
const Rule = ({ row }) => html`<${RuleLink} rule=${row.rule} class="icon-button" data-icon="rules" aria-label="Rule for ${row.label}" />`;

export const Group = ({ title, note, rows, children }) => rows.length > 0 && html`<section class="playing-group" aria-label=${title}>
  <h2 class="label">${title}${note && html` <small>${note}</small>`}</h2>${children}
</section>`;

export function Rolls({ session, rolls }) {
  const [modifier, setModifier] = useState(0);
  // A modifier is for one roll, so that none lingers unseen.
  const roll = (action) => session.act({ ...action, modifier }).then((done) => done && setModifier(0), report);
  const tile = ({ key, label, needs, action }) => html`<button type="button" key=${key} class="playing-tile" onClick=${() => roll(action)}>
    <span>${label}</span> <b>${figure(needs)}-</b>
  </button>`;
  return html`<${Control} field=${{ kind: "number", label: "Modifier", help: "For the next roll" }} value=${modifier} onValue=${setModifier} />
    ${Object.entries(ROLL_KINDS).map(([kind, title]) => {
      const rows = rolls.filter((each) => each.kind === kind);
      return html`<${Group} ...${{ title, rows }}><div class="playing-tiles" data-kind=${kind}>${rows.map(tile)}</div><//>`;
    })}`;
}

export const Levels = ({ session, levels }) => html`<${Group} title="Combat Levels" note="Tap to move one there" rows=${levels}>
  ${levels.map((row) => html`<div key=${row.entry} role="group" aria-label=${row.label} class="playing-levels">
    <p><${RuleLink} rule=${row.rule}>${row.label}<//>${row.spare > 0 && html` <span class="badge">${row.spare} not placed</span>`}</p>
    <div class="playing-choices">
      ${row.jobs.map((job) => html`<button type="button" class="playing-tile" data-on=${job.placed > 0} onClick=${sender(session, job.action)}><span>${job.label}</span> <b>${job.placed}</b></button>`)}
      <button type="button" class="icon-button" data-icon="close" aria-label="Take back ${row.label}" ...${usableIf(row.spare < row.count, sender(session, row.action))} />
    </div>
  </div>`)}
<//>`;

function Switch({ session, row }) {
  const facts = [row.text !== row.label && row.text, row.end > 0 && `${row.end} END`, row.broken && "Out of action"].filter(Boolean).join(" · ");
  return html`<li>
    <button type="button" role="switch" aria-checked=${row.on} onClick=${sender(session, row.action)}><span><b>${row.label}</b> <small>${facts}</small></span></button>
    ${row.most > 0 && html`<button type="button" class="playing-points" aria-label="Points in ${row.label}: ${row.points}" onClick=${() => openPoints(session, row)}>${row.points}<small>/${row.most}</small></button>`}
    <${Rule} row=${row} />
  </li>`;
}

export const Switches = ({ session, switches }) => [...Map.groupBy(switches, (row) => row.framework?.entry)].map(([key, rows]) => {
  const { framework } = rows[0];
  return html`<${Group} key=${key} title=${framework?.label ?? "Powers"} note=${framework && `${framework.free} points free`} rows=${rows}>
    <ul class="playing-switches">${rows.map((row) => html`<${Switch} key=${row.entry} ...${{ session, row }} />`)}</ul>
  <//>`;
});

function Move({ session, row }) {
  const tile = (label, inches, action) => html`<button type="button" class="playing-tile" onClick=${sender(session, action)}><span>${label}</span> <b>${figure(inches)}"</b></button>`;
  return html`<div class="playing-choices playing-move" role="group" aria-label=${row.label}>
    <${RuleLink} rule=${row.rule}>${row.label}<//>${tile("Half", row.half, row.action)}${tile("Full", row.inches, row.full_action)}
    <button type="button" class="icon-button" data-icon="tools" aria-label="Push or measure ${row.label}" onClick=${() => takeOffer(session, { ...row, fields: MOVE_FIELDS })} />
  </div>`;
}

export const Moves = ({ session, moves }) => html`<${Group} title="Move" rows=${moves}>
  ${moves.map((row) => html`<${Move} key=${row.key} ...${{ session, row }} />`)}
<//>`;
