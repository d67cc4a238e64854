// The play view: the figures on top, one part of the character between, and a dock for the thumb.
import { activeCampaign } from "../../campaigns/active.js";
import { EventLines, Log } from "../../fight/log.js";
import { OfferButton, Offers } from "../../fight/offers.js";
import { openPanel, useSession } from "../../fight/panel.js";
import { AwakeSwitch, DiceSwitch, useAwake } from "../../fight/settings.js";
import { openPassing } from "../../passing/send.js";
import { html, useEffect, useState } from "../../preact.js";
import { siteUrl } from "../../site.js";
import { report } from "../../widgets/faults.js";
import { RuleLink } from "../../widgets/rule-link.js";
import { sheetUrl } from "../addresses.js";
import { nameOf } from "../words.js";
import { Attacks } from "./attacks.js";
import { Build } from "./build.js";
import { Group, Levels, Moves, Rolls, Switches } from "./controls.js";
import { figure, isVital, Stocks, Vitals } from "./pools.js";
import { withPlayState } from "./stored.js";

const PARTS = { fight: "Fight", skills: "Skills", powers: "Powers", sheet: "Sheet", log: "Log" };
const IN_A_FIGHT = ["phase", "defend"];
const DOCKED = { take_hit: "Take a hit", recover: "Recover" };

function Menu({ session, awake, startFresh, close }) {
  useSession(session);
  return html`<p>Rules: <a href=${siteUrl("campaigns/")}>${activeCampaign()?.name ?? "the book"}</a></p>
    <${DiceSwitch} session=${session} />
    <${AwakeSwitch} awake=${awake} />
    <${Offers} session=${session} offers=${session.view.focus.offers.filter(({ group }) => group !== "powers")} onDone=${close} />
    <button type="button" class="fight-link" onClick=${() => startFresh() && close()}>Start fresh</button>`;
}

function Part({ id, session, character }) {
  const { pools, levels, moves, rolls, switches, offers } = session.view.focus;
  const stocks = pools.filter((pool) => !isVital(pool));
  const stocked = html`<${Group} title="Charges and Reserves" rows=${stocks}><${Stocks} session=${session} pools=${stocks} /><//>`;
  if (id === "skills") return html`<${Rolls} ...${{ session, rolls }} />`;
  if (id === "sheet") return html`<${Build} character=${character} />`;
  if (id === "log") return html`<${Log} session=${session} />`;
  if (id === "fight") {
    return html`<${Attacks} session=${session} />
      <${Offers} session=${session} offers=${offers.filter((offer) => IN_A_FIGHT.includes(offer.group) && !DOCKED[offer.action.do])} />
      <${Levels} ...${{ session, levels }} />${stocked}<${Moves} ...${{ session, moves }} />`;
  }
  const uses = offers.filter(({ group }) => group === "powers");
  if (!switches.length && !uses.length && !stocks.length) return html`<p class="muted">Nothing here is switched on, off or used up.</p>`;
  return html`<${Switches} ...${{ session, switches }} />${stocked}<${Offers} session=${session} offers=${uses} />`;
}

function Dock({ session, shown, onShow, onMenu }) {
  const { offers } = session.view.focus;
  // A result gives up its room when its reader turns to another part.
  const [left, setLeft] = useState();
  const latest = session.recent.findLast((row) => row.value.log.length);
  const last = shown !== "log" && latest !== left && latest;
  function show(id) {
    setLeft(latest);
    onShow(id);
  }
  const docked = Object.entries(DOCKED).map(([action, label]) => {
    const offer = offers.find((each) => each.action.do === action);
    return offer && html`<${OfferButton} session=${session} offer=${offer.fields.length ? offer : { ...offer, label }} class=${offer.fields.length ? "button primary" : "button"} />`;
  });
  return html`<section class="playing-dock" aria-label="Act">
    <div aria-live="polite">
      ${last && html`<button type="button" key=${last.number} class="playing-result" title="Show the working" onClick=${() => openPanel("The working", EventLines, { event: last.value })}>
        ${last.value.log.map((line) => html`<span>${line.text}</span> `)}
      </button>`}
    </div>
    <div class="tracker-steps">
      <button type="button" class="icon-button" data-icon="undo" aria-label="Undo" disabled=${!session.canUndo} onClick=${() => session.undo().catch(report)} />
      ${session.canRedo && html`<button type="button" class="icon-button" data-icon="redo" aria-label="Redo" onClick=${() => session.redo().catch(report)} />`}
      ${docked}
      <button type="button" class="icon-button" data-icon="actions" aria-label="More actions" onClick=${onMenu} />
    </div>
    <nav aria-label="Parts of the character">
      ${Object.entries(PARTS).map(([id, label]) => html`<button type="button" aria-pressed=${id === shown} onClick=${() => show(id)}>${label}</button>`)}
    </nav>
  </section>`;
}

export function Playing({ session, character, startFresh }) {
  useSession(session);
  const awake = useAwake();
  // In the history, so that Back from a rule returns to the same part.
  const [shown, setShown] = useState(history.state?.part ?? "fight");
  const name = nameOf(character);
  useEffect(() => void (document.title = `Play ${name} · Segment Twelve`), [name]);
  function show(part) {
    history.replaceState({ ...history.state, part }, "");
    setShown(part);
    scrollTo(0, 0);
  }
  const { combatants: [{ dcv, badges }], focus } = session.view;
  const pass = () => withPlayState(character).then((documents) => openPassing(name, documents)).catch(report);
  return html`<div class="playing-page" aria-busy=${session.busy} data-step=${session.document.at}>
    <header>
      <h1 dir="auto">${name}</h1>
      <a class="button builder-share" href=${sheetUrl(character)}>Edit</a>
      <button type="button" class="icon-button" data-icon="qr" aria-label="Pass to a phone" onClick=${pass} />
    </header>
    <${Vitals} session=${session} pools=${focus.pools.filter(isVital)} />
    <p class="playing-status">
      ${dcv !== null && html`<b>DCV ${figure(dcv)}</b>`}
      ${badges.map(({ label, rule }) => html`<${RuleLink} rule=${rule}><span class="badge errata">${label}</span><//>`)}
    </p>
    <section class="playing-part" aria-label=${PARTS[shown]}><${Part} id=${shown} ...${{ session, character }} /></section>
    <${Dock} session=${session} shown=${shown} onShow=${show} onMenu=${() => openPanel("More actions", Menu, { session, awake, startFresh })} />
  </div>`;
}
