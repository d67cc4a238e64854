// STUN, END, BODY, Charges and END Reserves. A step moves one by 1; its figure opens a pad for any amount.
import { Fault, openPanel, report, useAttempt } from "../../fight/panel.js";
import { html, useState } from "../../preact.js";
import { RuleLink } from "../rule-link.js";

const VITALS = ["stun", "end", "body"];
const MOST_DIGITS = 4;

export const isVital = (pool) => VITALS.includes(pool.key);
export const figure = (value) => String(value).replace("-", "−");

function Pad({ session, pool, close }) {
  const [typed, setTyped] = useState("");
  const [{ busy, fault }, attempt] = useAttempt();
  const type = (text) => setTyped(text.replace(/\D/g, "").slice(0, MOST_DIGITS));
  const send = (change) => attempt(async () => (await session.act({ ...pool.action, ...change })) && close());
  const verb = (label, change, kind = "") => html`<button type="button" class="button ${kind}" disabled=${!typed || busy} onClick=${() => send(change)}>${label}</button>`;
  return html`<p class="muted">${figure(pool.left)} of ${pool.most}. No defense applies here. <${RuleLink} rule=${pool.rule} /></p>
    <input class="fight-typed" aria-label="Amount" inputmode="none" autocomplete="off" autofocus value=${typed} onInput=${({ target }) => type(target.value)} />
    <${Fault} message=${fault} />
    <div class="fight-keypad">
      ${[..."123456789"].map((key) => html`<button type="button" class="button" onClick=${() => type(typed + key)}>${key}</button>`)}
      <button type="button" class="button" onClick=${() => send({ to: pool.most })}>Full</button>
      <button type="button" class="button" onClick=${() => type(`${typed}0`)}>0</button>
      <button type="button" class="button" aria-label="Delete a digit" onClick=${() => type(typed.slice(0, -1))}>⌫</button>
    </div>
    <div class="fight-go">${verb("Set to", { to: Number(typed) })}${verb("Gain", { by: Number(typed) })}${verb("Lose", { by: -typed }, "primary")}</div>`;
}

const Gauge = ({ session, pool }) => html`<button type="button" class="playing-gauge" data-pool=${pool.key} data-left=${pool.left} data-spent=${pool.left <= 0}
  onClick=${() => openPanel(pool.label, Pad, { session, pool })}>
  <span class="label">${pool.label}</span> <span><b>${figure(pool.left)}</b><small> / ${pool.most}</small></span>
  <progress aria-hidden="true" max=${pool.most || 1} value=${Math.max(0, pool.left)} />
</button>`;

function Steps({ session, pool }) {
  const step = (by) => session.act({ ...pool.action, by }).catch(report);
  return html`<div class="playing-steps">
    <button type="button" aria-label="Lower ${pool.label}" onClick=${() => step(-1)}>−</button>
    <button type="button" aria-label="Raise ${pool.label}" disabled=${pool.left >= pool.most} onClick=${() => step(1)}>+</button>
  </div>`;
}

/** The figures stay on screen as the page scrolls. */
export const Vitals = ({ session, pools }) => html`
  <div class="playing-vitals">${pools.map((pool) => html`<${Gauge} key=${pool.key} ...${{ session, pool }} />`)}</div>
  <div class="playing-vital-steps">${pools.map((pool) => html`<${Steps} key=${pool.key} ...${{ session, pool }} />`)}</div>`;

export const Stocks = ({ session, pools }) =>
  pools.map((pool) => html`<div key=${pool.key} class="playing-stock"><${Gauge} ...${{ session, pool }} /><${Steps} ...${{ session, pool }} /></div>`);
