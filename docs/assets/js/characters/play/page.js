// The play view: the figures on top, one part of the character between, and a dock for the thumb.
import { activeCampaign } from "../../campaigns/active.js";
import { Log } from "../../fight/log.js";
import { Offers } from "../../fight/offers.js";
import { openPanel, useSession } from "../../fight/panel.js";
import { AwakeSwitch, DiceSwitch, useAwake } from "../../fight/settings.js";
import { openPassing } from "../../passing/send.js";
import { html, useEffect, useRef, useState } from "../../preact.js";
import { siteUrl } from "../../site.js";
import { report } from "../../widgets/faults.js";
import { RuleLink } from "../../widgets/rule-link.js";
import { sheetUrl } from "../addresses.js";
import { nameOf } from "../words.js";
import { Attacks } from "./attacks.js";
import { Build } from "./build.js";
import { Group, Levels, Moves, Rolls, Switches } from "./controls.js";
import { Dock, DOCKED, PARTS } from "./dock.js";
import { figure, isVital, Stocks, Vitals } from "./pools.js";
import { withPlayState } from "./stored.js";

const IN_A_FIGHT = ["phase", "defend"];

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

export function Playing({ session, character, startFresh }) {
  useSession(session);
  const awake = useAwake();
  // In the history, so that Back from a rule returns to the same part.
  const [shown, setShown] = useState(history.state?.part ?? "fight");
  const place = useRef();
  const name = nameOf(character);
  useEffect(() => void (document.title = `Play ${name} · Segment Twelve`), [name]);
  function show(part) {
    history.replaceState({ ...history.state, part }, "");
    setShown(part);
    scrollTo(0, 0);
    place.current.focus({ preventScroll: true });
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
    <section ref=${place} class="playing-part" tabindex="-1" aria-label=${PARTS[shown]}><${Part} id=${shown} ...${{ session, character }} /></section>
    <${Dock} session=${session} shown=${shown} onShow=${show} onMenu=${() => openPanel("More actions", Menu, { session, awake, startFresh })} />
  </div>`;
}
