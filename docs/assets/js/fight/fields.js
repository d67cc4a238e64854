// The core's `Field`s as controls. Values are kept as typed, and the core checks them.
import { html } from "../preact.js";
import { SignKey } from "../sign-key.js";

const MOST_CHIPS = 6;

/** A row of buttons, of which `isOn(id)` are pressed. `choices` are `[id, name]` pairs. */
export const Chips = ({ label, choices, isOn, onPick }) => html`<div class="fight-chips" role="group" aria-label=${label}>
  ${choices.map(([id, name]) => html`<button type="button" aria-pressed=${isOn(id)} onClick=${() => onPick(id)}>${name}</button>`)}
</div>`;

export const toggled = (ids, id) => (ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id]);

function NumberBox({ field, value, onValue }) {
  const step = (by, sign, verb) =>
    html`<button type="button" tabindex="-1" aria-label="${verb} ${field.label}" onClick=${() => onValue((Number(value) || 0) + by)}>${sign}</button>`;
  return html`<div class="fight-stepper">
    ${step(-1, "−", "Lower")}
    <input aria-label=${field.label} inputmode="numeric" autocomplete="off" value=${value ?? ""}
      onFocus=${({ target }) => target.select()} onInput=${({ target }) => onValue(target.value)} />
    ${step(1, "+", "Raise")}
    <${SignKey} label=${field.label} />
  </div>`;
}

function Box({ field, value, onValue }) {
  const { kind, label } = field;
  const choices = Object.entries(field.choices ?? {});
  if (kind === "number") return html`<${NumberBox} ...${{ field, value, onValue }} />`;
  if (kind === "several") return html`<${Chips} ...${{ label, choices }} isOn=${(id) => (value ?? []).includes(id)} onPick=${(id) => onValue(toggled(value ?? [], id))} />`;
  if (kind === "choice" && !field.isList && choices.length <= MOST_CHIPS) return html`<${Chips} ...${{ label, choices }} isOn=${(id) => id === String(value)} onPick=${onValue} />`;
  if (kind === "choice") {
    return html`<select aria-label=${label} value=${value} onChange=${({ target }) => onValue(target.value)}>
      ${choices.map(([id, name]) => html`<option value=${id}>${name}</option>`)}
    </select>`;
  }
  return html`<input aria-label=${label} inputmode=${kind === "dice" ? "numeric" : "text"} autocomplete="off" value=${value ?? ""} onInput=${({ target }) => onValue(target.value)} />`;
}

export function Control({ field, value, onValue }) {
  const help = field.help && html`<small>${field.help}</small>`;
  if (field.kind === "flag") {
    return html`<label class="fight-field" data-kind="flag">
      <input type="checkbox" checked=${Boolean(value)} onChange=${({ target }) => onValue(target.checked)} /><span>${field.label}${help}</span>
    </label>`;
  }
  return html`<div class="fight-field" data-kind=${field.kind}><span>${field.label}${help}</span><${Box} ...${{ field, value, onValue }} /></div>`;
}

const startOf = (field) => field.default ?? { choice: Object.keys(field.choices ?? {})[0], several: [], flag: false }[field.kind];

/** `values` holds only what the user has set. `setValues` is a state setter. */
export const Fields = ({ fields, values, setValues }) =>
  fields.map((field) => html`<${Control} key=${field.name} field=${field} value=${values[field.name] ?? startOf(field)}
    onValue=${(value) => setValues((all) => ({ ...all, [field.name]: value }))} />`);

/** What to send. A box left empty is left out. */
export function valuesOf(fields, values) {
  const read = (field) => {
    const value = values[field.name] ?? startOf(field);
    if (field.kind !== "number" || typeof value !== "string") return value === "" && field.kind !== "choice" ? undefined : value;
    const text = value.trim().replace("−", "-");
    return /^[-+]?\d{1,9}$/.test(text) ? Number(text) : text || undefined;
  };
  return Object.fromEntries(fields.map((field) => [field.name, read(field)]).filter(([, value]) => value !== undefined));
}
