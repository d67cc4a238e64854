import { html } from "../../preact.js";
import { ruleUrl } from "../../site.js";

export const price = (card) => (card.earns ? `+${card.earns}` : card.cost || "Free");

function Card({ card, group, taken, index, onToggle }) {
  return html`<li class="guide-card" data-taken=${taken}>
    <label>
      <input type=${group.one ? "radio" : "checkbox"} name=${group.name} checked=${taken} onChange=${() => onToggle(card.id)} />
      <span><b>${card.name}</b> ${card.suggested && html`<small>Suggested</small>`}<br />${card.says}</span>
      <b class="guide-price">${price(card)}</b>
    </label>
    ${taken && html`<p>${card.gives.map(({ text, rule }) => html`<a href=${ruleUrl(index, rule)}>${text}</a>`)}</p>`}
  </li>`;
}

export function Group({ group, picks, index, onToggle }) {
  return html`<fieldset class="guide-group">
    <legend>${group.name} <small>${group.one ? "Choose one" : "Choose any"}</small></legend>
    ${group.says && html`<p>${group.says}</p>`}
    ${group.typical && html`<p class="guide-typical">
      <b>Typical (our advice):</b> ${group.typical}.
      ${group.human && html` <b>Normal human maximum (the book):</b> ${group.human}.`}
    </p>`}
    <ul>
      ${group.cards.map((card) => html`<${Card} key=${card.id} ...${{ card, group, index, onToggle }} taken=${picks.includes(card.id)} />`)}
    </ul>
  </fieldset>`;
}
