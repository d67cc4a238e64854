// A tap rolls an attack as it stands. The button beside it opens its maneuvers, range and Push.
import { openAttack } from "../../fight/attack.js";
import { useAnswer } from "../../fight/panel.js";
import { html } from "../../preact.js";
import { Fault, report } from "../../widgets/faults.js";
import { Group } from "./controls.js";

function Attack({ session, who, attack }) {
  const action = { do: "attack", who, attack: attack.id };
  const { result } = useAnswer(session, "preview_attack", { action });
  const { dice, end } = result ?? attack;
  const facts = [result?.targets[0].text, end > 0 && `${end} END`, Number.isInteger(attack.charges) && `${attack.charges} left`, !attack.ready && "off"];
  return html`<div class="playing-choices">
    <button type="button" class="playing-tile playing-attack" data-attack=${attack.id} onClick=${() => session.act(action).catch(report)}>
      <span><strong>${attack.name}</strong> <small>${facts.filter(Boolean).join(" · ")}</small></span> <b>${dice}</b>
    </button>
    <button type="button" class="icon-button" data-icon="tools" aria-label="Options for ${attack.name}" onClick=${() => openAttack(session, who, attack)} />
  </div>`;
}

export function Attacks({ session }) {
  const who = session.view.focus.id;
  const { result, fault } = useAnswer(session, "attack_options", { who });
  const attacks = result?.attacks ?? [];
  return html`<${Fault} message=${fault} />
    <${Group} title="Attacks" note="Tap to roll" rows=${attacks}>
      ${attacks.map((attack) => html`<${Attack} key=${attack.id} ...${{ session, who, attack }} />`)}
    <//>`;
}
