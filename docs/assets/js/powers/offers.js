// The sheet from which an Advantage or a Limitation is chosen.
import { element } from "../dom.js";
import { isTouchScreen } from "../focus.js";
import { html, render, useLayoutEffect, useRef, useState } from "../preact.js";
import { openSheet } from "../sheet.js";
import { renderFailure } from "../tools/result.js";

function Offers({ offers, onPick }) {
  const [query, setQuery] = useState("");
  const shown = offers.filter(({ words }) => words.toLowerCase().includes(query.trim().toLowerCase()));
  const [fitting, others] = [shown.filter(({ misfit }) => !misfit), shown.filter(({ misfit }) => misfit)];
  const box = useRef();
  useLayoutEffect(() => void (isTouchScreen() || box.current.focus()), []);
  function pickFirst(event) {
    event.preventDefault();
    if (query.trim() && shown.length) onPick((fitting[0] ?? others[0]).id);
  }
  const offer = ({ id, name, worth, misfit }) => html`<li key=${id}>
    <button type="button" onClick=${() => onPick(id)}><b>${name}</b> <span class="power-worth">${worth}</span>${misfit && html` <small>${misfit}</small>`}</button>
  </li>`;
  const list = (title, items) => items.length > 0 && html`<h3 class="label">${title}</h3><ul aria-label=${title}>${items.map(offer)}</ul>`;
  return html`
    <form onSubmit=${pickFirst}>
      <input ref=${box} type="search" aria-label="Find by name" placeholder="Find by name" onInput=${(event) => setQuery(event.target.value)} />
    </form>
    ${list("Fit this Power", fitting)}
    ${list("Ask your GM", others)}
    ${!shown.length && html`<p role="status">Nothing here has that name.</p>`}
  `;
}

/** `load()` gives the core's offers, and `onPick(id)` hears of the one chosen. */
export function openOffers(title, load, onPick) {
  const place = element("div", { class: "power-offers" });
  const sheet = openSheet(title, place);
  const pick = (id) => {
    sheet.close();
    onPick(id);
  };
  async function fill() {
    place.replaceChildren();
    try {
      render(html`<${Offers} offers=${await load()} onPick=${pick} />`, place);
    } catch (error) {
      place.replaceChildren(renderFailure(error, fill));
    }
  }
  fill();
}
