import { html } from "../../preact.js";
import { RuleLink } from "../../widgets/rule-link.js";
import { Flag, Panel, Stepper } from "./fields.js";

export function Characteristics({ session, onWorking }) {
  const { characteristics, totals, kind } = session.view;
  const set = (id, value) => ({ do: "set_characteristic", id, value });
  const latest = (id) => session.view.characteristics.find((each) => each.id === id).value;
  const row = ({ id, name, value, base, cost, maximum, with_powers: raised, fraction_sold: sold }) => html`<li key=${id} data-characteristic=${id}>
    <div class="builder-stat">
      <${RuleLink} rule=${kind.rules[id]}>
        <b>${name}</b> <small>base ${base}${maximum && html`<br />max ${maximum}`}${raised && html`<br /><strong>${raised} with Powers</strong>`}</small>
      <//>
    </div>
    <${Stepper}
      label=${name} value=${value} disabled=${session.readOnly}
      onValue=${(typed, run) => session.edit(set(id, typed), run)}
      onStep=${(by, run) => session.edit(() => set(id, latest(id) + by), run)}
    />
    <button type="button" class="entry-points" data-zero=${!cost} aria-label="${cost}: working for ${name}" onClick=${() => onWorking(name, `characteristic:${id}`)}>${cost}</button>
    ${sold !== null && html`<${Flag}
      label="Sell the spare fraction of ${name}" checked=${sold} disabled=${session.readOnly}
      onFlag=${(sell) => session.edit(() => ({ ...set(id, latest(id)), sell_fraction: sell }))}
    />`}
  </li>`;
  return html`<${Panel} id="characteristics" title=${kind.characteristics_title} total=${totals.characteristics}>
    <ul class="builder-stats">${characteristics.map(row)}</ul>
  <//>`;
}
