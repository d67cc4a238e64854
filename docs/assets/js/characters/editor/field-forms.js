// The editors of entries that are a few plain fields: custom entries, gear, packages and companions.
import { Controls } from "../../powers/controls.js";
import { html } from "../../preact.js";
import { report } from "../../widgets/faults.js";
import { FixLine } from "../importing/fix-line.js";
import { Flag, NumberField, TextField, wholeNumber } from "./fields.js";

/** An empty `value` takes the key away. */
const withValue = (values, key, value) => Object.fromEntries(Object.entries({ ...values, [key]: value }).filter(([, each]) => each !== ""));

/** Reads and changes the part of the stored entry that says what it is. */
function partOf({ session, entry, run, stored }) {
  const read = () => stored()[entry.kind] ?? {};
  const action = (fields) => ({ do: "change", id: entry.id, [entry.kind]: { ...read(), ...fields } });
  const set = (fields) => session.edit(() => action(typeof fields === "function" ? fields() : fields), run);
  return {
    read,
    set,
    name: (placeholder) => html`<${TextField} label="Name" value=${read().name} placeholder=${placeholder} onValue=${(name) => set({ name })} />`,
    flag: (key, label, usual) => html`<${Flag} label=${label} checked=${read()[key] ?? usual} onFlag=${(on) => set({ [key]: on })} />`,
    number: (key, label, usual, limits) =>
      html`<${NumberField} session=${session} label=${label} read=${() => read()[key] ?? usual} action=${(value) => action({ [key]: value })} ...${limits} />`,
  };
}

function Custom(props) {
  const part = partOf(props);
  return html`${part.name()}${part.number("points", "Points", 0)}${!props.entry.parent && part.flag("disadvantage", "It is a Disadvantage", false)}
    <${FixLine} line=${part.read().name} onFix=${(text) => props.session.edit({ do: "change", id: props.entry.id, text })} />`;
}

function Gear(props) {
  const { controls = [], text } = props.entry;
  const part = partOf(props);
  const send = ({ at, value }) => part.set(() => ({ settings: withValue(part.read().settings, at.at(-1), value) })).catch(report);
  return html`
    ${part.name(text)}
    <div class="builder-pair">
      ${part.number("quantity", "Quantity", 1, { least: 0 })}
      <${TextField}
        label="Grams each" inputmode="numeric" placeholder=${part.read().item ? "As listed" : ""} value=${part.read().grams ?? ""}
        onValue=${(typed) => part.set(() => ({ grams: typed.trim() ? wholeNumber(typed) : null }))}
      />
    </div>
    ${part.flag("carried", "Carried", true)}
    <${Controls} controls=${controls} editing=${{ send }} />
  `;
}

function Package(props) {
  const part = partOf(props);
  const setMaximum = (id, typed) => ({ maxima: withValue(part.read().maxima, id, typed.trim() && wholeNumber(typed)) });
  const maximum = ({ id, name }) => html`<${TextField}
    key=${id} label=${name} inputmode="numeric" value=${part.read().maxima?.[id] ?? ""} onValue=${(typed) => part.set(() => setMaximum(id, typed))}
  />`;
  return html`
    ${part.name()}
    <details class="tool-group">
      <summary>Maxima that it changes</summary>
      <div class="builder-maxima">${props.session.view.characteristics.map(maximum)}</div>
    </details>
  `;
}

function Companion(props) {
  const { session, entry } = props;
  return html`
    ${partOf(props).name()}
    <p><button type="button" class="button" onClick=${() => session.open([...session.path, entry.id]).catch(report)}>Open its sheet</button></p>
  `;
}

export const FIELD_FORMS = { custom: Custom, gear: Gear, package: Package, companion: Companion };
