// What just happened, and what the one acting can do: all within a thumb's reach.
import { html, useRef } from "../../preact.js";
import { AttackButtons } from "../attack.js";
import { EventLines } from "../log.js";
import { OfferButton } from "../offers.js";
import { openPanel, report } from "../panel.js";
import { combatant } from "./bar.js";
import { Details, openCombatant } from "./combatant.js";
import { isMain } from "./menu.js";

function Outcome({ row }) {
  const open = () => openPanel("The working", EventLines, { event: row.value });
  return html`<button type="button" class="tracker-outcome" key=${row.number} title="Show the working" onClick=${open}>
    ${row.value.log.map((line) => line.text).join(" ")}
  </button>`;
}

export function Dock({ session }) {
  const { view } = session;
  const actor = combatant(view, view.acting);
  const last = session.recent.findLast((row) => row.value.log.length);
  const main = view.offers.find(isMain);
  const prompts = view.offers.filter((offer) => offer !== main && !["join", "gm"].includes(offer.group));
  const hold = actor && view.focus.offers.find((offer) => offer.action.do === "hold");
  // An attack ends the Phase and takes its own button away, which would send the keyboard back to the top of the page.
  const dock = useRef();
  const keepFocus = () => dock.current?.focus({ preventScroll: true });
  return html`<section class="tracker-dock" aria-label="Act" tabindex="-1" ref=${dock}>
    <div class="tracker-told" aria-live="polite">${last && html`<${Outcome} row=${last} />`}</div>
    ${prompts.length > 0 && html`<div class="fight-offers tracker-prompts">${prompts.map((offer) => html`<${OfferButton} ...${{ session, offer }} />`)}</div>`}
    ${actor && !actor.run_by_player && html`<${AttackButtons} key=${actor.id} session=${session} who=${actor.id} onDone=${keepFocus} />`}
    <div class="tracker-steps">
      <button type="button" class="icon-button" data-icon="undo" aria-label="Undo" disabled=${!session.canUndo} onClick=${() => session.undo().catch(report)} />
      <button type="button" class="icon-button" data-icon="redo" aria-label="Redo" disabled=${!session.canRedo} onClick=${() => session.redo().catch(report)} />
      ${actor && html`<button type="button" class="button tracker-more" aria-label="More for ${actor.name}" onClick=${() => openCombatant(session, actor)}>More</button>`}
      ${hold && html`<${OfferButton} session=${session} offer=${{ ...hold, label: "Hold" }} />`}
      ${main && html`<${OfferButton} session=${session} offer=${main} class="button primary" />`}
    </div>
    ${actor && html`<div class="tracker-actor"><${Details} session=${session} focus=${view.focus} /></div>`}
  </section>`;
}
