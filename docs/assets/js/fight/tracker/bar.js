// Whose Phase it is. This never leaves the screen.
import { html } from "../../preact.js";
import { fightName } from "../stored.js";

const LEFT = { full: "Full Phase", half: "Half Phase left", none: "Phase spent" };
const MOST_NEXT = 3;

export const combatant = (view, id) => view.combatants.find((each) => each.id === id);

function upNext(view) {
  const coming = view.order.slice(view.acting ? 1 : 0).slice(0, MOST_NEXT);
  const named = ({ id, segment, turn }, at) => {
    const before = coming[at - 1] ?? view.now;
    return combatant(view, id).name + (segment === before.segment && turn === before.turn ? "" : ` on ${segment}`);
  };
  return coming.length ? `Next: ${coming.map(named).join(", ")}` : "Nobody else has a Phase";
}

export function Bar({ session: { view, document }, onMenu }) {
  const { now, acting } = view;
  return html`<div class="tracker-bar">
    ${now && html`<p class="tracker-clock" data-turn=${now.turn} data-segment=${now.segment}><span>Turn ${now.turn}</span> <span><small>Seg</small> <b>${now.segment}</b></span></p>`}
    <div class="tracker-now" role="status" data-acting=${acting}>
      <h1><span dir="auto">${now ? (combatant(view, acting)?.name ?? "Nobody acts") : fightName(document)}</span></h1>
      ${acting && html`<span class="tracker-left" data-left=${view.phase_left}>${LEFT[view.phase_left]}</span>`}
      <p>${now ? upNext(view) : "Not under way. It is saved as you go."}</p>
    </div>
    <button type="button" class="icon-button" data-icon="actions" aria-label="Fight menu" onClick=${onMenu} />
  </div>`;
}
