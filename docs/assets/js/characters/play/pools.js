// STUN, END, BODY, Charges and END Reserves. A step moves one by 1; its figure opens a pad for any amount.
import { openPool } from "../../fight/forms.js";
import { usableIf } from "../../focus.js";
import { html } from "../../preact.js";
import { report } from "../../widgets/faults.js";

const VITALS = ["stun", "end", "body"];

export const isVital = (pool) => VITALS.includes(pool.key);
export const figure = (value) => String(value).replace("-", "−").replace(/(^0)?\.5$/, "½");

const Gauge = ({ session, pool }) => html`<button type="button" class="playing-gauge" data-pool=${pool.key} data-left=${pool.left} data-spent=${pool.left <= 0}
  onClick=${() => openPool(session, pool)}>
  <span class="label">${pool.label}</span> <span><b>${figure(pool.left)}</b><small> / ${pool.most}</small></span>
  <progress aria-hidden="true" max=${pool.most || 1} value=${Math.max(0, pool.left)} />
</button>`;

function Steps({ session, pool }) {
  const step = (by) => session.act({ ...pool.action, by }).catch(report);
  return html`<div class="playing-steps">
    <button type="button" aria-label="Lower ${pool.label}" onClick=${() => step(-1)}>−</button>
    <button type="button" aria-label="Raise ${pool.label}" ...${usableIf(pool.left < pool.most, () => step(1))}>+</button>
  </div>`;
}

/** The figures stay on screen as the page scrolls. */
export const Vitals = ({ session, pools }) => html`
  <div class="playing-vitals">${pools.map((pool) => html`<${Gauge} key=${pool.key} ...${{ session, pool }} />`)}</div>
  <div class="playing-vital-steps">${pools.map((pool) => html`<${Steps} key=${pool.key} ...${{ session, pool }} />`)}</div>`;

export const Stocks = ({ session, pools }) =>
  pools.map((pool) => html`<div key=${pool.key} class="playing-stock"><${Gauge} ...${{ session, pool }} /><${Steps} ...${{ session, pool }} /></div>`);
