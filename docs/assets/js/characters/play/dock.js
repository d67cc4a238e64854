// What stays under the thumb: the last result, undo, the commonest actions and the parts of the character.
import { EventLines } from "../../fight/log.js";
import { OfferButton } from "../../fight/offers.js";
import { openPanel } from "../../fight/panel.js";
import { usableIf } from "../../focus.js";
import { html, useState } from "../../preact.js";
import { report } from "../../widgets/faults.js";

export const PARTS = { fight: "Fight", skills: "Skills", powers: "Powers", sheet: "Sheet", log: "Log" };
export const DOCKED = { take_hit: "Take a hit", recover: "Recover" };

export function Dock({ session, shown, onShow, onMenu }) {
  const { offers } = session.view.focus;
  // A result gives up its room when it is put away, or when its reader turns to another part.
  const [putAway, setPutAway] = useState();
  const latest = session.recent.findLast((row) => row.value.log.length);
  const last = shown !== "log" && latest !== putAway && latest;
  function show(id) {
    setPutAway(latest);
    onShow(id);
  }
  const docked = Object.entries(DOCKED).map(([action, label]) => {
    const offer = offers.find((each) => each.action.do === action);
    return offer && html`<${OfferButton} session=${session} offer=${offer.fields.length ? offer : { ...offer, label }} class=${offer.fields.length ? "button primary" : "button"} />`;
  });
  return html`<section class="playing-dock" aria-label="Act">
    <div class="playing-last" aria-live="polite">
      ${last && html`<button type="button" key=${last.number} class="playing-result" title="Show the working" onClick=${() => openPanel("The working", EventLines, { event: last.value })}>
        ${last.value.log.map((line) => html`<span>${line.text}</span> `)}
      </button>
      <button type="button" class="icon-button" data-icon="down" aria-label="Put this result away" onClick=${() => setPutAway(latest)} />`}
    </div>
    <div class="tracker-steps">
      <button type="button" class="icon-button" data-icon="undo" aria-label="Undo" ...${usableIf(session.canUndo, () => session.undo().catch(report))} />
      ${session.canRedo && html`<button type="button" class="icon-button" data-icon="redo" aria-label="Redo" onClick=${() => session.redo().catch(report)} />`}
      ${docked}
      <button type="button" class="icon-button" data-icon="actions" aria-label="More actions" onClick=${onMenu} />
    </div>
    <nav aria-label="Parts of the character">
      ${Object.entries(PARTS).map(([id, label]) => html`<button type="button" aria-pressed=${id === shown} onClick=${() => show(id)}>${label}</button>`)}
    </nav>
  </section>`;
}
