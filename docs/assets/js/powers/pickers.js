// Lays out a Power's pickers: its own parts, its modifiers and its partly limited additions.
import { html, useState } from "../preact.js";
import { RuleLink } from "../widgets/rule-link.js";
import { Choice, Controls, Refusal } from "./controls.js";
import { openOffers } from "./offers.js";

const KINDS = { advantage: "Advantage", limitation: "Limitation" };

const Remove = ({ of: { at, label }, editing }) =>
  html`<button type="button" class="icon-button" data-icon="close" aria-label="Remove ${label}" onClick=${() => editing.send({ do: "remove", at })} />`;

function Modifier({ modifier, isNew, editing }) {
  const { label, worth, controls, limits, rule } = modifier;
  const [open, setOpen] = useState(isNew && controls.length > 1);
  const rest = rule && html`<${RuleLink} rule=${rule} class="button">Read the rule<//>`;
  return html`<li class="power-modifier">
    <div class="power-head">
      <button type="button" class="power-summary" aria-expanded=${open} onClick=${() => setOpen(!open)}><span>${label}</span> <b>${worth}</b></button>
      <${Remove} of=${modifier} editing=${editing} />
    </div>
    <${Refusal} at=${modifier.at} editing=${editing} />
    ${open && html`<div class="power-inside">
      <${Controls} controls=${controls} editing=${editing} />
      ${limits ? html`<${Modifiers} list=${limits} adds=${{ limitation: "Limit this alone" }} editing=${editing}>${rest}<//>` : rest}
    </div>`}
  </li>`;
}

/** `adds` maps each kind that can be added to its button's label. */
export function Modifiers({ list: { at, items }, adds = KINDS, editing, children }) {
  const [newest, setNewest] = useState();
  const add = (value) => {
    setNewest(items.length);
    editing.send({ do: "add", at, value });
  };
  const button = ([kind, label]) =>
    html`<button type="button" class="button" onClick=${() => openOffers(`${KINDS[kind]}s`, () => editing.offers(at, kind), add)}>+ ${label}</button>`;
  // A key that outlasts the removal of a neighbor keeps the right modifier open.
  const keyOf = ({ id }, index) => `${id} ${items.slice(0, index).filter((each) => each.id === id).length}`;
  const draw = (each, index) => html`<${Modifier} key=${keyOf(each, index)} modifier=${each} isNew=${index === newest} editing=${editing} />`;
  return html`
    <ul class="power-modifiers" hidden=${!items.length}>${items.map(draw)}</ul>
    <${Refusal} at=${at} editing=${editing} />
    <div class="buttons power-adds">${Object.entries(adds).map(button)}${children}</div>
  `;
}

const Addition = ({ addition, editing }) => html`<div class="power-addition" role="group" aria-label=${addition.label}>
  <div class="power-head"><span class="label">${addition.label}</span><${Remove} of=${addition} editing=${editing} /></div>
  <${Controls} controls=${addition.controls} editing=${editing} />
  <${Modifiers} list=${addition.modifiers} editing=${editing} />
</div>`;

function Form({ form, editing }) {
  const set = form.options.filter(({ value }) => (Array.isArray(value) ? value.length : value)).length;
  const addMore = () => editing.send({ do: "add", at: ["additions"] });
  return html`
    <${Controls} controls=${form.controls} editing=${editing} />
    <${Modifiers} list=${form.modifiers} editing=${editing} />
    ${form.additions.map((addition) => html`<${Addition} addition=${addition} editing=${editing} />`)}
    <details class="tool-group">
      <summary>Options and name${set > 0 && html`<span class="badge">${set} set</span>`}</summary>
      <${Controls} controls=${[...form.options, ...form.naming]} editing=${editing} />
      <${Refusal} at=${["additions"]} editing=${editing} />
      ${form.can_add && html`<div class="buttons power-adds"><button type="button" class="button" onClick=${addMore}>+ Partly limited addition</button></div>`}
    </details>
  `;
}

/** While the line cannot be read, the last pickers stay in place but out of use. `fixed` leaves out the choice of Power. */
export function Pickers({ editing, fixed }) {
  const { reply, form, send } = editing;
  if (!reply) return null;
  const label = reply.fault ? "Start again from a Power" : "Choose the Power";
  const power = { at: ["power"], label, value: reply.form?.power ?? "", choices: reply.powers, optional: !reply.form };
  return html`<div class="power-pickers">
    ${!(fixed && form) && html`<div class="power-control"><${Choice} control=${power} send=${send} /><${Refusal} at=${power.at} editing=${editing} /></div>`}
    ${form && html`<div inert=${!reply.form}><${Form} form=${form} editing=${editing} /></div>`}
  </div>`;
}
