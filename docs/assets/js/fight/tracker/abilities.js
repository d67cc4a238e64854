// The parts of a combatant's sheet that a fight uses. Each row comes from the core with the action that a tap sends.
import { html, useState } from "../../preact.js";
import { Chips, Control, valuesOf } from "../fields.js";
import { MOVE_FIELDS, openPoints, openPool } from "../forms.js";
import { OfferButton } from "../offers.js";
import { report } from "../panel.js";

const Group = ({ title, children }) => html`<section class="fight-offers"><h3 class="label">${title}</h3>${children}</section>`;

export const Pools = ({ session, pools }) => html`<div class="tracker-pools">
  ${pools.map((pool) => html`<button type="button" key=${pool.key} onClick=${() => openPool(session, pool)}>
    <small>${pool.label}</small> <b>${pool.left ?? "?"}</b><small> / ${pool.most ?? "?"}</small>
  </button>`)}
</div>`;

export function Moves({ session, moves, onDone }) {
  const button = (move, label, action, fields = []) =>
    html`<${OfferButton} ...${{ session, onDone }} offer=${{ label, action, fields, rule: move.rule }} aria-label="${move.label}: ${label}" />`;
  return moves.length > 0 && html`<${Group} title="Move">
    ${moves.map((move) => html`<div class="tracker-line" key=${move.key}>
      <span>${move.label}</span>
      ${button(move, `Half ${move.half}″`, move.action)}${button(move, `Full ${move.inches}″`, move.full_action)}${button(move, "Other", move.action, MOVE_FIELDS)}
    </div>`)}
  <//>`;
}

export function Switches({ session, switches }) {
  const about = (each) => [each.broken && "Out of action", each.end > 0 && `${each.end} END`, each.framework && `${each.framework.label}: ${each.framework.free} free`].filter(Boolean).join(" · ");
  return switches.length > 0 && html`<${Group} title="Switches">
    ${switches.map((each) => html`<div class="tracker-line" key=${each.entry}>
      <span>${each.label}<small>${about(each)}</small></span>
      <button type="button" class="button" aria-label="Points in ${each.label}: ${each.points}/${each.most}" onClick=${() => openPoints(session, each)}>${each.points}/${each.most}</button>
      <button type="button" class="button" aria-label="${each.label}: ${each.on ? "On" : "Off"}" aria-pressed=${each.on} onClick=${() => session.act(each.action).catch(report)}>${each.on ? "On" : "Off"}</button>
    </div>`)}
  <//>`;
}

export const Levels = ({ session, levels }) => levels.length > 0 && html`<${Group} title="Combat Levels">
  ${levels.map((each) => html`<div class="fight-field" key=${each.entry}>
    <span>${each.label}${each.spare > 0 && html`<small>${each.spare} not placed</small>`}</span>
    <${Chips} label=${each.label} choices=${each.jobs.map((job) => [job, `${job.label} +${job.placed}`])} isOn=${(job) => job.placed > 0}
      onPick=${(job) => session.act(job.action).catch(report)} />
  </div>`)}
<//>`;

export function Rolls({ session, rolls, onDone }) {
  const [modifier, setModifier] = useState(0);
  const field = { name: "modifier", label: "Modifier", kind: "number" };
  const offer = (roll) => ({ label: roll.needs === null ? roll.label : `${roll.label} ${roll.needs}-`, action: { ...roll.action, ...valuesOf([field], { modifier }) } });
  return rolls.length > 0 && html`<details class="fight-offers">
    <summary>Skills and rolls</summary>
    <${Control} field=${field} value=${modifier} onValue=${setModifier} />
    <div class="buttons">${rolls.map((roll) => html`<${OfferButton} key=${roll.key} offer=${offer(roll)} ...${{ session, onDone }} />`)}</div>
  </details>`;
}
