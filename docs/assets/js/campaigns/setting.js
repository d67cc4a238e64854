// One setting of a campaign, drawn as the core describes it.
import { TextField } from "../characters/editor/fields.js";
import { html, useState } from "../preact.js";
import { ruleUrl } from "../site.js";
import { Fault, report } from "../widgets/faults.js";

/** A note may come from a release that has a page which this one lacks. */
export function RuleLink({ rule, index }) {
  const page = rule.split("#")[0];
  return Object.hasOwn(index.rules, page) ? html`<a class="campaign-link" href=${ruleUrl(index, rule)}>${index.rules[page].title}</a>` : html`<span>${rule}</span>`;
}

/** A tick or a pick shows at once, and goes back if the core refuses it. */
function Picked({ setting: { control, label, value, choices }, set }) {
  const [pending, setPending] = useState();
  const [fault, setFault] = useState();
  async function pick(picked) {
    const mine = { picked };
    setPending(mine);
    setFault(await set(picked).then(() => {}, (error) => error.message));
    setPending((latest) => (latest === mine ? undefined : latest));
  }
  const shown = pending ? pending.picked : value;
  const flag = () => html`<label class="campaign-flag"><input type="checkbox" checked=${shown === true} onChange=${({ target }) => pick(target.checked)} /><b>${label}</b></label>`;
  const choice = () => html`<label>
    <span class="power-label">${label}</span>
    <select aria-label=${label} value=${shown ?? ""} onChange=${({ target }) => pick(target.value)}>
      ${value === null && html`<option value="">—</option>`}
      ${choices.map(({ id, name }) => html`<option key=${id} value=${id}>${name}</option>`)}
    </select>
  </label>`;
  return html`${control === "flag" ? flag() : choice()}<${Fault} message=${fault} />`;
}

function Typed({ setting, set }) {
  const { control, label, value, low, step } = setting;
  // A phone's number pad has no minus and no fractions.
  const isPlainNumber = control === "number" && low >= 0 && step === 1;
  return html`<${TextField}
    label=${label} value=${String(value ?? "")} inputmode=${isPlainNumber ? "numeric" : null} placeholder=${setting.default ?? "Not set"}
    onValue=${(typed) => (/^\s*[-+−]\s*$/.test(typed) ? Promise.resolve() : set(typed))}
  />`;
}

/** Without `index`, as for an added maneuver, it neither cites the book nor links to a rule. */
export function Setting({ setting, edit, index }) {
  const { key, kind, control, help, book, ours, rule, changed, mechanical } = setting;
  const set = (value) => edit({ do: "set", key, value });
  function restore({ target }) {
    // The button is about to go.
    target.previousElementSibling.focus();
    set(null).catch(report);
  }
  return html`<li class="campaign-setting" data-setting=${key} data-control=${control} data-changed=${changed}>
    <${control === "flag" || control === "choice" ? Picked : Typed} setting=${setting} set=${set} />
    <small>${help}${mechanical === false && " It changes no number."}</small>
    ${index && book && html`<small><b>The book:</b> ${book}</small>`}
    ${ours && html`<small><b>Our ruling:</b> ${ours}</small>`}
    ${index && html`<div class="campaign-links">
      <${RuleLink} rule=${rule} index=${index} />
      ${kind === "figure" && changed && html`<button type="button" class="builder-link" onClick=${restore}>Back to the book</button>`}
    </div>`}
  </li>`;
}
