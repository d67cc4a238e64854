// An attack in three taps: which one, at whom, and Roll. The core lists the options and works out every figure.
import { html, useState } from "../preact.js";
import { recall, remember } from "../stored.js";
import { RuleLink } from "../widgets/rule-link.js";
import { Control, Fields, toggled, valuesOf } from "./fields.js";
import { Fault, openPanel, useAnswer, useAttempt, useSession } from "./panel.js";
import { DiceSwitch } from "./settings.js";

const TYPED = { name: "Another attack", several: true, maneuvers: [], notes: [] };

/** Foes who are still up come first. */
function likelyTargets({ combatants }, who) {
  const { side } = combatants.find((each) => each.id === who) ?? {};
  const rank = (each) => (each.id === who ? 4 : 2 * each.out + (each.side === side));
  return combatants.length > 1 ? combatants.toSorted((one, other) => rank(one) - rank(other)) : [];
}

function Targets({ session, who, action, chosen, isSeveral, preview, onPick }) {
  const { result, isStale } = useAnswer(session, "preview_targets", action && { action: { ...action, targets: isSeveral ? chosen : [] } });
  const rowOf = (id) => (isSeveral && chosen.includes(id) ? !preview.isStale && preview.result?.targets.find((row) => row.id === id) : !isStale && result?.[id]);
  const targets = likelyTargets(session.view, who);
  return targets.length > 0 && html`<div class="fight-targets" role="group" aria-label=${isSeveral ? "Targets" : "Target"}>
    ${targets.map(({ id, name, out }) => html`<button type="button" key=${id} data-target=${id} data-out=${out} aria-pressed=${chosen.includes(id)} onClick=${() => onPick(id)}>
      <b dir="auto">${name}</b> <small>${rowOf(id) ? (rowOf(id).needs === null ? "?" : rowOf(id).text) : "…"}</small>
    </button>`)}
  </div>`;
}

function Working({ preview, attack }) {
  const steps = [...(preview?.targets[0].steps ?? []), ...(preview?.steps ?? [])];
  return html`<details>
    <summary>Working</summary>
    ${attack.notes.map((note) => html`<p class="muted">${note}</p>`)}
    <ol class="tool-working">
      ${steps.map((step) => html`<li><${RuleLink} rule=${step.rule}>${step.label}<//><b>${String(step.value)}</b></li>`)}
      ${attack.rule && html`<li><${RuleLink} rule=${attack.rule} /></li>`}
    </ol>
  </details>`;
}

function Summary({ preview: { result, isStale } }) {
  if (!result || isStale) return "…";
  const { dice, end, dcv_change: dcv, targets } = result;
  const costs = [dice, end > 0 && `${end} END`, dcv && dcv !== "+0" && `DCV ${dcv}`].filter(Boolean).join(" · ");
  return html`<b>${targets.length > 1 ? `${targets.length} targets` : targets[0].text}</b><br />${costs}`;
}

function AttackSheet({ session, who, attack, close }) {
  useSession(session);
  const [picked, setPicked] = useState([]);
  const [values, setValues] = useState({ totals: recall("damage-totals", false) });
  const [maneuver, setManeuver] = useState(attack.maneuvers[0]);
  const [{ busy, fault }, attempt] = useAttempt();
  const isSeveral = attack.several || maneuver?.several;
  const chosen = isSeveral ? picked : picked.slice(-1);
  // A table that throws real dice counts them one way all evening, so that choice is in plain view and is kept.
  const fields = attack.fields.filter((field) => field.name !== "totals" || session.realDice);
  const isMain = (field) => field.name === "totals" || attack.main.includes(field.name);
  const main = [...fields.filter(isMain), ...(maneuver?.fields ?? [])];
  const folded = fields.filter((field) => !isMain(field));
  const declared = { do: "attack", who, attack: attack.id, maneuver: maneuver?.id, ...valuesOf([...main, ...folded], values) };
  const isNamed = Boolean(attack.id || declared.power);
  const action = { ...declared, targets: chosen };
  const preview = useAnswer(session, "preview_attack", isNamed && { action });
  const refusal = !preview.isStale && preview.result?.refusal;

  function submit(event) {
    event.preventDefault();
    remember("damage-totals", values.totals);
    attempt(async () => {
      const done = await session.act(action);
      if (done) close(done);
    });
  }
  const choices = Object.fromEntries(attack.maneuvers.map((each) => [each.id, `${each.name} (OCV ${each.ocv}, DCV ${each.dcv})`]));
  return html`<form class="fight-attack" onSubmit=${submit}>
    <${Targets} ...${{ session, who, chosen, isSeveral, preview }} action=${isNamed && declared} onPick=${(id) => setPicked(toggled(chosen, id))} />
    ${attack.maneuvers.length > 1 && html`<${Control} field=${{ kind: "choice", label: "Maneuver", choices, isList: true }} value=${maneuver.id}
      onValue=${(id) => setManeuver(attack.maneuvers.find((each) => each.id === id))} />`}
    <${Fields} fields=${main.map((field) => ({ ...field, isList: true }))} ...${{ values, setValues }} />
    <details>
      <summary>More options</summary>
      <${DiceSwitch} session=${session} />
      <${Fields} fields=${folded} ...${{ values, setValues }} />
    </details>
    <${Working} preview=${preview.result} attack=${attack} />
    <div class="fight-go">
      <div class="fight-said" role="status">
        ${fault || preview.fault ? html`<${Fault} message=${fault ?? preview.fault} />` : isNamed && html`<${Summary} preview=${preview} />`}
        ${refusal && html`<p class="tool-error">${refusal.message}</p>`}
      </div>
      <button class="button primary" disabled=${busy || !isNamed}>Roll</button>
    </div>
  </form>`;
}

/** `attack` is one of those that `attack_options` lists. Resolves to the event, if it was made. */
export const openAttack = (session, who, attack) => openPanel(attack.name, AttackSheet, { session, who, attack });

const about = ({ dice, end, charges, ready }) =>
  [dice, end > 0 && `${end} END`, Number.isInteger(charges) && `${charges} left`, !ready && "off"].filter(Boolean).join(" · ");

/** A button for each of a combatant's attacks. `onDone(event)` follows one that was made. */
export function AttackButtons({ session, who, onDone }) {
  const { result, fault, isStale } = useAnswer(session, "attack_options", { who });
  async function open(attack) {
    const event = await openAttack(session, who, attack);
    if (event) onDone?.(event);
  }
  const button = (attack, note) => html`<button type="button" data-attack=${attack.id} disabled=${isStale} onClick=${() => open(attack)}>
    <b>${attack.name}</b> <small>${note}</small>
  </button>`;
  return html`<div class="fight-attacks" role="group" aria-label="Attacks">
    <${Fault} message=${fault} />
    ${result?.attacks.map((attack) => button(attack, about(attack)))}
    ${result && button({ ...TYPED, ...result.typed }, "Type one in")}
  </div>`;
}
