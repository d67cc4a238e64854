// All that one combatant can do or have done to it, whether or not it is acting.
import { html, useEffect } from "../../preact.js";
import { RuleLink } from "../../widgets/rule-link.js";
import { AttackButtons } from "../attack.js";
import { Offers } from "../offers.js";
import { Fault, openPanel, useAnswer, useSession } from "../panel.js";
import { Levels, Moves, Pools, Rolls, Switches } from "./abilities.js";
import { combatant } from "./bar.js";

const URGENT = ["phase", "defend"];

export function Details({ session, focus, onDone }) {
  const isActing = focus.id === session.view.acting;
  const offers = (wanted) => html`<${Offers} ...${{ session, onDone }} offers=${focus.offers.filter((offer) => wanted === URGENT.includes(offer.group))} />`;
  const moves = html`<${Moves} ...${{ session, onDone }} moves=${focus.moves} />`;
  return html`<${Pools} session=${session} pools=${focus.pools} />
    ${offers(true)}
    ${isActing && moves}
    <${Switches} session=${session} switches=${focus.switches} />
    <${Levels} session=${session} levels=${focus.levels} />
    ${offers(false)}
    ${!isActing && moves}
    <${Rolls} ...${{ session, onDone }} rolls=${focus.rolls} />`;
}

function Combatant({ session, who, close }) {
  useSession(session);
  const { result, fault } = useAnswer(session, "apply_to_fight", { focus: who });
  const row = combatant(session.view, who);
  useEffect(() => void (row || close()), [row]);
  if (!row || !result) return html`<${Fault} message=${fault} />`;
  return html`<p class="fight-badges">
      ${row.dcv !== null && !row.run_by_player && html`<b>DCV ${row.dcv}</b>`}
      ${row.badges.map((badge) => html`<${RuleLink} rule=${badge.rule}>${badge.label}<//>`)}
    </p>
    <${Details} session=${session} focus=${result.view.focus} onDone=${() => close()} />
    ${!row.run_by_player && html`<h3 class="label muted">Attacks</h3><${AttackButtons} ...${{ session, who }} onDone=${() => close()} />`}`;
}

export const openCombatant = (session, { id, name }) => openPanel(name, Combatant, { session, who: id });
