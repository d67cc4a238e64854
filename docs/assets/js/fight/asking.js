// What the core stops to ask in the middle of an action. Each resolves to nothing if the user backs out.
import { negated } from "../keyboard.js";
import { html, useState } from "../preact.js";
import { RuleLink } from "../widgets/rule-link.js";
import { Fields, valuesOf } from "./fields.js";
import { Fault, openPanel } from "./panel.js";

export const ROLL_FOR_ME = Symbol("roll for me");

/** A pad of our own, since a phone shows its keyboard only straight after a tap. */
function Keypad({ question, fault, close }) {
  const [typed, setTyped] = useState("");
  const usual = String(question.default ?? "");
  const wantsFaces = question.kind === "dice";
  const digits = [...(typed || usual).replace(/\D/g, "")];
  const keys = [...(wantsFaces ? "123456" : "1234567890")];
  function submit(event) {
    event.preventDefault();
    if (digits.length) close(wantsFaces ? digits.map(Number) : valuesOf([question], { [question.name]: typed || usual })[question.name]);
  }
  const help = wantsFaces ? `Roll ${question.dice} and give each face, any half die last. ${digits.length} so far.` : question.dice && `Roll ${question.dice} and give the total.`;
  return html`<form onSubmit=${submit}>
    <p class="muted">${help} ${question.help}</p>
    <input class="fight-typed" aria-label=${wantsFaces ? "Faces" : "Number"} inputmode="none" autocomplete="off" autofocus placeholder=${usual} value=${typed} onInput=${({ target }) => setTyped(target.value)} />
    <${Fault} message=${fault} />
    <div class="fight-keypad">
      ${keys.map((key) => html`<button type="button" class="button" onClick=${() => setTyped((text) => text + key)}>${key}</button>`)}
      ${!wantsFaces && !question.dice && html`<button type="button" class="button" aria-label="Change the sign" onClick=${() => setTyped(negated)}>±</button>`}
      <button type="button" class="button" aria-label="Delete a digit" onClick=${() => setTyped((text) => text.slice(0, -1))}>⌫</button>
      <button class="button primary" disabled=${!digits.length}>Enter</button>
    </div>
    ${question.dice
      ? html`<button type="button" class="fight-link" onClick=${() => close(ROLL_FOR_ME)}>Roll the rest for me</button>`
      : html`<button type="button" class="fight-link" onClick=${() => setTyped((text) => (text.startsWith("-") ? text.slice(1) : `-${text}`))}>Change the sign</button>`}
  </form>`;
}

function Decision({ question, fault, close }) {
  const [values, setValues] = useState({});
  const choices = { choice: Object.entries(question.choices), flag: [[true, "Yes"], [false, "No"]] }[question.kind];
  if (choices) {
    return html`${question.help && html`<p class="muted">${question.help}</p>`}
      <${Fault} message=${fault} />
      <div class="fight-stack">${choices.map(([id, name]) => html`<button type="button" class="button" onClick=${() => close(id)}>${name}</button>`)}</div>`;
  }
  function submit(event) {
    event.preventDefault();
    close(valuesOf([question], values)[question.name] ?? "");
  }
  return html`<form onSubmit=${submit}>
    <${Fields} fields=${[question]} ...${{ values, setValues }} />
    <${Fault} message=${fault} />
    <div class="fight-go"><button class="button primary">Enter</button></div>
  </form>`;
}

export const askQuestion = (question, fault) => openPanel(question.label, ["dice", "number"].includes(question.kind) ? Keypad : Decision, { question, fault });

const Refusal = ({ refusal, close }) => html`<p role="alert">${refusal.message}</p>
  <p>The rule: <${RuleLink} rule=${refusal.rule} /></p>
  <div class="fight-go">
    <button type="button" class="button" onClick=${() => close(true)}>Allow it anyway</button>
    <button type="button" class="button primary" onClick=${() => close()}>Leave it</button>
  </div>`;

export const askToInsist = (refusal) => openPanel("Against the rules", Refusal, { refusal });
