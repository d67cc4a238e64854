// The sheet's boxes. Each keeps what is typed in it until the reader leaves, so that no reply can overtake the typing.
import { html, useRef, useState } from "../../preact.js";
import { SignKey } from "../../sign-key.js";
import { Fault, report } from "../../widgets/faults.js";

const UNFINISHED_NUMBER = /^\s*[-+−]?\s*$/;

/** `onValue(text, run)` makes the edit. What it refuses stays in the box, with the reason. */
function useTyping(value, onValue, isUnfinished = () => false) {
  const [draft, setDraft] = useState(null);
  const [error, setError] = useState();
  const now = useRef({}).current;

  function onInput({ target: { value: typed } }) {
    setDraft(typed);
    now.run ??= {};
    now.sent = isUnfinished(typed) ? undefined : onValue(typed, now.run).then(() => {}, (failure) => failure);
    settle();
  }
  async function settle() {
    const { sent } = now;
    const failure = await sent;
    if (sent !== now.sent) return;
    setError(failure?.message);
    if (!failure && !now.run) setDraft(null);
  }
  function onBlur() {
    now.run = undefined;
    settle();
  }
  function forget() {
    now.sent = undefined;
    setDraft(null);
    setError();
  }
  return { box: { value: draft ?? value, onInput, onBlur, "aria-invalid": Boolean(error) }, error, forget };
}

export function TextField({ label, value = "", onValue, long, hideLabel, ...attributes }) {
  const { box, error } = useTyping(value, onValue);
  return html`<div class="builder-field">
    <label>
      <span class=${hideLabel ? "visually-hidden" : "power-label"}>${label}</span>
      <${long ? "textarea" : "input"} autocomplete="off" ...${box} ...${attributes} />
    </label>
    <${Fault} message=${error} />
  </div>`;
}

/** A number to type or to step. `onStep(by, run)` must read the value afresh, since taps may outrun the view. */
export function Stepper({ label, value, onValue, onStep, disabled, isSigned = true }) {
  const { box, error, forget } = useTyping(String(value), onValue, (typed) => UNFINISHED_NUMBER.test(typed));
  const run = useRef({}).current;
  function step(by) {
    forget();
    onStep(by, run).catch(report);
  }
  function onKeyDown(event) {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    step(by);
  }
  const button = (by, sign, verb) => html`<button type="button" tabindex="-1" aria-label="${verb} ${label}" onClick=${() => step(by)}>${sign}</button>`;
  if (disabled) return html`<b class="builder-value">${value}</b>`;
  return html`
    <div class="power-stepper">
      ${button(-1, "−", "Lower")}
      <input aria-label=${label} inputmode="numeric" enterkeyhint="next" autocomplete="off" onFocus=${({ target }) => target.select()} onKeyDown=${onKeyDown} ...${box} />
      ${button(1, "+", "Raise")}
      ${isSigned && html`<${SignKey} label=${label} />`}
    </div>
    <${Fault} message=${error} />
  `;
}

export function wholeNumber(typed) {
  const text = typed.trim().replace("−", "-");
  if (!/^[-+]?\d{1,7}$/.test(text)) throw Object.assign(new Error("Give a whole number of at most seven digits."), { kind: "input" });
  return Number(text);
}

/** A labelled whole number in the document. `read()` gives it, and `action(number)` is the edit that sets it. */
export function NumberField({ session, label, read, action, by = 1, least = -Infinity }) {
  const set = (value) => action(Math.max(least, value));
  return html`<div class="builder-field">
    <span class="power-label">${label}</span>
    <${Stepper}
      label=${label} value=${read()} disabled=${session.readOnly} isSigned=${least < 0}
      onValue=${(typed, run) => session.edit(() => set(wholeNumber(typed)), run)}
      onStep=${(sign, run) => session.edit(() => set(read() + sign * by), run)}
    />
  </div>`;
}

export const Flag = ({ label, checked, onFlag, disabled }) => html`<div class="power-control" data-kind="flag">
  <label><input type="checkbox" checked=${Boolean(checked)} disabled=${disabled} onChange=${({ target }) => onFlag(target.checked).catch(report)} /><span>${label}</span></label>
</div>`;

export const Panel = ({ id, title, total, children }) => html`<section class="builder-panel" data-panel=${id} aria-label=${title} tabindex="-1">
  <header><h2>${title}</h2>${total !== undefined && html`<span class="builder-subtotal">${total}</span>`}</header>
  ${children}
</section>`;
