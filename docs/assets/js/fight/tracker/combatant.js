// All that one combatant can do or have done to it, whether or not it is acting.
import { RuleLink } from "../../characters/rule-link.js";
import { html, useEffect } from "../../preact.js";
import { Offers } from "../offers.js";
import { Fault, openPanel, useAnswer, useSession } from "../panel.js";
import { combatant } from "./bar.js";

export function Details({ session, focus, onDone }) {
  return html`<${Offers} session=${session} offers=${focus.offers} onDone=${onDone} />`;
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
    <${Details} session=${session} focus=${result.view.focus} onDone=${() => close()} />`;
}

export const openCombatant = (session, { id, name }) => openPanel(name, Combatant, { session, who: id });
