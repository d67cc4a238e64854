// The forms behind a pool, a switch and a move, for the tracker and a sheet's play view.
import { negated } from "../keyboard.js";
import { html, useState } from "../preact.js";
import { RuleLink } from "../widgets/rule-link.js";
import { takeOffer } from "./offers.js";
import { Fault, openPanel, useAttempt } from "./panel.js";

const MOST_DIGITS = 4;

export const MOVE_FIELDS = [
  { name: "inches", label: "Inches", kind: "number", help: "Left empty, it is a half move." },
  { name: "noncombat", label: "At noncombat speed", kind: "flag" },
  { name: "push", label: "Push by", kind: "number" },
];

function Pad({ session, pool, close }) {
  const [typed, setTyped] = useState("");
  const [{ busy, fault }, attempt] = useAttempt();
  const type = (text) => setTyped((/^[-−]/.test(text) ? "-" : "") + text.replace(/\D/g, "").slice(0, MOST_DIGITS));
  // A pool can be set below zero, but a negative gain or loss would only mislead.
  const allows = (change) => ("to" in change ? /\d/ : /^\d/).test(typed);
  const send = (change) => attempt(async () => (await session.act({ ...pool.action, ...change })) && close());
  const verb = (label, change, kind = "") => html`<button type="button" class="button ${kind}" disabled=${!allows(change) || busy} onClick=${() => send(change)}>${label}</button>`;
  return html`<p class="muted">${pool.left ?? "?"} of ${pool.most ?? "?"}. No defense applies here. <${RuleLink} rule=${pool.rule} /></p>
    <div class="fight-amount">
      <input class="fight-typed" aria-label="Amount" inputmode="none" autocomplete="off" autofocus value=${typed} onInput=${({ target }) => type(target.value)} />
      <button type="button" class="button" aria-label="Change the sign" onClick=${() => type(negated(typed))}>±</button>
    </div>
    <${Fault} message=${fault} />
    <div class="fight-keypad">
      ${[..."123456789"].map((key) => html`<button type="button" class="button" onClick=${() => type(typed + key)}>${key}</button>`)}
      <button type="button" class="button" disabled=${pool.most === null} onClick=${() => send({ to: pool.most })}>Full</button>
      <button type="button" class="button" onClick=${() => type(`${typed}0`)}>0</button>
      <button type="button" class="button" aria-label="Delete a digit" onClick=${() => type(typed.slice(0, -1))}>⌫</button>
    </div>
    <div class="fight-go">${verb("Set to", { to: Number(typed) })}${verb("Gain", { by: Number(typed) })}${verb("Lose", { by: -typed }, "primary")}</div>`;
}

export const openPool = (session, pool) => openPanel(pool.label, Pad, { session, pool });

export function openPoints(session, { label, set_points: action, rule, points, most }) {
  const fields = [{ name: "points", label: "Active Points", kind: "number", default: points || most, help: `At most ${most}.` }];
  return takeOffer(session, { label, action, rule, fields });
}
