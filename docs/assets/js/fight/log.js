// The log: its last events on the page, the newest first, and all of it as text.
import { html, useState } from "../preact.js";
import { ruleIndex, ruleUrl } from "../site.js";
import { offerFile } from "../store/files.js";
import { readEvents } from "../store/log.js";
import { RuleLink } from "../widgets/rule-link.js";
import { report } from "./panel.js";
import { fightName } from "./stored.js";

function Line({ line }) {
  const [isOpen, setOpen] = useState(false);
  return html`<details class="fight-line" onToggle=${({ target }) => setOpen(target.open)}>
    <summary>${line.text}</summary>
    ${isOpen && html`<ol class="tool-working">
      ${line.steps.map((step) => html`<li><${RuleLink} rule=${step.rule}>${step.label}<//><b>${String(step.value)}</b></li>`)}
      <li><${RuleLink} rule=${line.rule} /></li>
    </ol>`}
  </details>`;
}

/** One event's sentences. Each opens to its working and its rule. */
export const EventLines = ({ event }) => event.log.map((line) => html`<${Line} key=${line.text} line=${line} />`);

async function exportLog({ document }) {
  const [rows, index] = await Promise.all([readEvents(document.id, 1, document.at), ruleIndex()]);
  const link = (rule) => (index.rules[rule.split("#")[0]] ? ` <${ruleUrl(index, rule)}>` : "");
  const written = ({ text, rule, steps }) => [text + link(rule), ...steps.map((step) => `    ${step.label}: ${step.value}`)].join("\n");
  const events = rows.map((row) => row.value.log.map(written).join("\n")).filter(Boolean);
  offerFile(`${fightName(document)}.txt`, `${[fightName(document), ...events].join("\n\n")}\n`, "text/plain");
}

export function Log({ session }) {
  const { recent } = session;
  if (!recent.length) return html`<p class="muted">Nothing has happened yet.</p>`;
  const told = recent.filter((row) => row.value.log.length).reverse();
  return html`<ol class="fight-log" aria-label="Log">${told.map((row) => html`<li key=${row.number}><${EventLines} event=${row.value} /></li>`)}</ol>
    <div class="buttons">
      ${recent[0].number > 1 && html`<button type="button" class="button" onClick=${() => session.readEarlier().catch(report)}>Earlier</button>`}
      <button type="button" class="button" onClick=${() => exportLog(session).catch(report)}>Export as text</button>
    </div>`;
}
