// Draws each kind of control that the core describes, and sends back what is done to it.
import { html, useState } from "../preact.js";
import { Fault } from "../widgets/faults.js";

const worthOf = ({ worth }) => worth && html` <span class="power-worth">${worth}</span>`;

/** A box that sends its text once the user leaves it or presses Enter. */
function Typed({ control: { at, label, value }, send, placeholder }) {
  const [draft, setDraft] = useState(null);
  async function commit({ target: { value: typed } }) {
    await send({ do: "set", at, value: typed });
    setDraft((latest) => (latest === typed ? null : latest));
  }
  return html`<input aria-label=${label} value=${draft ?? value} placeholder=${placeholder} enterkeyhint="done" onInput=${(event) => setDraft(event.target.value)} onChange=${commit} />`;
}

const Text = ({ control, send }) => html`<label><span class="power-label">${control.label}</span><${Typed} control=${control} send=${send} /></label>`;

function Amount({ control, send }) {
  const step = (value, sign, verb) =>
    html`<button type="button" aria-label="${verb} ${control.label}" onClick=${() => send({ do: "step", at: control.at, value })}>${sign}</button>`;
  return html`
    <span class="power-label">${control.label}${worthOf(control)}</span>
    <div class="power-stepper">${step(-1, "−", "Lower")}<${Typed} control=${control} send=${send} placeholder="None" />${step(1, "+", "Raise")}</div>
  `;
}

function Flag({ control, send }) {
  const onChange = ({ target }) => send({ do: "set", at: control.at, value: target.checked });
  return html`<label><input type="checkbox" checked=${control.value} onChange=${onChange} /><span>${control.label}${worthOf(control)}</span></label>`;
}

export function Choice({ control: { at, label, value, choices, optional }, send }) {
  return html`<label>
    <span class="power-label">${label}</span>
    <select aria-label=${label} value=${value} onChange=${({ target }) => send({ do: "set", at, value: target.value })}>
      ${optional && html`<option value="">—</option>`}
      ${choices.map(({ id, name, worth }) => html`<option key=${id} value=${id}>${worth ? `${name} (${worth})` : name}</option>`)}
    </select>
  </label>`;
}

/** Chips for what is chosen and a list for the rest, since there are too many senses to show at once. */
function Several({ control, send }) {
  const { at, label, value, choices } = control;
  const toggle = (id) => send({ do: "toggle", at, value: id });
  const chip = ({ id, name }) => html`<button type="button" key=${id} class="tool-chip" aria-label="Remove ${name}" onClick=${() => toggle(id)}>${name} ×</button>`;
  return html`
    <span class="power-label">${label}${worthOf(control)}</span>
    <div class="buttons">
      ${choices.filter(({ id }) => value.includes(id)).map(chip)}
      <select aria-label="Add to ${label}" value="" onChange=${({ target }) => toggle(target.value)}>
        <option value="">Add…</option>
        ${choices.filter(({ id }) => !value.includes(id)).map(({ id, name }) => html`<option key=${id} value=${id}>${name}</option>`)}
      </select>
    </div>
  `;
}

const KINDS = { text: Text, amount: Amount, flag: Flag, choice: Choice, several: Several };

/** Why the last edit was not made, if it was of the thing at `at`. */
export const Refusal = ({ at, editing: { reply, refusedAt } }) =>
  String(refusedAt) === String(at) && html`<${Fault} message=${reply.refused} />`;

export function Controls({ controls, editing }) {
  const draw = (control) => html`<div key=${String(control.at)} class="power-control" data-kind=${control.kind}>
    <${KINDS[control.kind]} control=${control} send=${editing.send} />
    <${Refusal} at=${control.at} editing=${editing} />
    ${control.help && html`<small>${control.help}</small>`}
  </div>`;
  return controls.length > 0 && html`<div class="power-controls">${controls.map(draw)}</div>`;
}
