// What a sheet gives for play: its attacks, and its derived values by group.
import { html } from "../preact.js";
import { toolUrl } from "../tools/links.js";
import { RuleLink } from "../widgets/rule-link.js";

const LONGEST_TILE = 15;

const applies = (shown) => Boolean(shown) && shown !== "—";

function Attack({ attack: { name, dice, ocv, dcv, end, notes, rule, of, tool, args }, onWorking }) {
  const facts = Object.entries({ OCV: ocv, DCV: dcv, END: end }).filter(([, shown]) => applies(shown))
    .map(([label, shown]) => (String(shown).endsWith("ECV") ? shown : `${label} ${shown}`));
  const words = html`<b>${name}</b> ${applies(dice) && html`<strong>${dice}</strong>`} <small>${[...facts, notes].flat().filter(Boolean).join(" · ")}</small>`;
  return html`<li class="play-attack">
    ${of ? html`<button type="button" class="entry-words" onClick=${() => onWorking(name, of)}>${words}</button>` : html`<div class="entry-words">${words}</div>`}
    ${tool && html`<a class="icon-button" data-icon="dice" aria-label="Roll ${name}" href=${toolUrl(tool, args)} />`}
    <${RuleLink} rule=${rule} class="icon-button" data-icon="rules" aria-label="Rule for ${name}" />
  </li>`;
}

function Value({ row: { label, shown, rule, of }, onWorking }) {
  const words = html`<span>${label}</span> <b>${shown}</b>`;
  return html`<li data-long=${shown.length > LONGEST_TILE}>
    ${of ? html`<button type="button" onClick=${() => onWorking(label, of)}>${words}</button>` : html`<${RuleLink} rule=${rule}>${words}<//>`}
  </li>`;
}

/** `play` is the view's. `onWorking(title, of)` hears of a tapped number. */
export function Play({ play: { groups, attacks }, onWorking }) {
  const [first, ...rest] = groups.filter(({ rows }) => rows.length).map(({ id, title, rows }) => html`<div key=${id}>
    <h3 class="label play-title">${title}</h3>
    <ul class="play-values">${rows.map((row) => html`<${Value} row=${row} onWorking=${onWorking} />`)}</ul>
  </div>`);
  return html`
    ${first}
    ${attacks.length > 0 && html`<h3 class="label play-title">Attacks</h3>
      <ul class="entries">${attacks.map((attack) => html`<${Attack} attack=${attack} onWorking=${onWorking} />`)}</ul>`}
    ${rest}
  `;
}
