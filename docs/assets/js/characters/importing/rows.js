// The lines of an original, each beside how it was read.
import { html, useState } from "../../preact.js";
import { RuleLink } from "../../widgets/rule-link.js";
import { FixLine } from "./fix-line.js";

const ROLES = {
  heading: "A heading", total: "A subtotal", detail: "A detail of the sheet", story: "Kept as text",
  derived: "Worked out afresh by the rules", unread: "Not read",
};

const Remark = ({ about, text, rule, warning }) =>
  html`<p class="tool-note ${warning ? "warning" : ""}">${about && html`<b>${about}:</b> `}${text} <${RuleLink} rule=${rule} /></p>`;

function Working({ row }) {
  return html`<details open=${row.role !== "total"}>
    <summary>Working</summary>
    <ol class="import-working">${row.steps.map(({ label, value, rule }) => html`<li><${RuleLink} rule=${rule}>${label}<//><b>${value}</b></li>`)}</ol>
  </details>`;
}

function Row({ row, onEdit }) {
  const [isFixing, setFixing] = useState(false);
  const fix = (text) => onEdit({ do: "change", id: row.entry, text }).then(() => setFixing(false));
  const canFix = row.line && (row.custom || row.notes.length > 0);
  return html`<li class="import-row" data-role=${row.role} data-differs=${String(row.differs)}>
    <p class="import-original">${row.number > 0 && html`<small>${row.number}</small>`}<span>${row.text.trim()}</span></p>
    <p class="import-read">${row.custom && html`<span class="badge">Custom entry</span> `}${row.read || ROLES[row.role]}</p>
    ${row.points !== null && html`<p class="import-costs">
      <span><small>Printed</small> ${row.printed ?? "–"}</span> <span><small>Rules</small> ${row.custom ? "?" : row.points}</span>
    </p>`}
    ${row.notes.map((note) => html`<${Remark} ...${note} />`)}
    ${row.steps.length > 0 && html`<${Working} row=${row} />`}
    ${canFix && (isFixing ? html`<${FixLine} line=${row.line} onFix=${fix} />` : html`<button type="button" class="button" onClick=${() => setFixing(true)}>Fix this line</button>`)}
  </li>`;
}

const groupOf = ({ notes }) => (notes.some((each) => each.warning) ? "Differences" : notes.length ? "Guesses" : "Read without a doubt");

/** Differences first. Within a group, lines keep the original's order, and totals follow the lines that explain them. */
export function Rows({ rows, notes, onEdit }) {
  const keyed = rows.map((row, key) => ({ row, key }));
  return ["Differences", "Guesses", "Read without a doubt"].map((title) => {
    const some = keyed.filter(({ row }) => groupOf(row) === title);
    if (title === "Differences") some.sort((a, b) => (a.row.role === "total") - (b.row.role === "total"));
    const loose = notes.filter((each) => groupOf({ notes: [each] }) === title);
    return some.length + loose.length > 0 && html`<section key=${title} aria-label=${title}>
      <h2 class="divider">${title} <small>${some.length + loose.length}</small></h2>
      <ul class="import-rows">${some.map(({ row, key }) => html`<${Row} key=${key} row=${row} onEdit=${onEdit} />`)}</ul>
      ${loose.map((note) => html`<${Remark} ...${note} />`)}
    </section>`;
  });
}
