// The core's rows, sorted by any of its columns. Each cell is `{value, shown}`, and more is better unless a column says.
import { element } from "../dom.js";
import { html, useState } from "../preact.js";
import { openSheet } from "../sheet.js";
import { ruleIndex } from "../site.js";
import { toolUrl } from "../tools/links.js";
import { renderFailure, renderWorking } from "../tools/result.js";

const SHOWN_AT_FIRST = 25;

function openRow(row, workingOf) {
  const place = element("div", { class: "tool-result" });
  openSheet(row.name, element("p", {}, row.detail), place);
  async function fill() {
    try {
      const [{ steps, odds }, index] = await Promise.all([workingOf(row.id), ruleIndex()]);
      const link = odds && element("p", {}, element("a", { class: "button", href: toolUrl("odds", odds) }, "Open one hit in Odds"));
      place.replaceChildren(renderWorking(steps, index), link ?? "");
    } catch (error) {
      place.replaceChildren(renderFailure(error, fill));
    }
  }
  fill();
}

function sorted(rows, { key, less_is_better }, reversed) {
  const direction = Boolean(less_is_better) === reversed ? -1 : 1;
  const lacks = (row) => row.cells[key].value === null;
  return rows.toSorted((a, b) => lacks(a) - lacks(b) || direction * (a.cells[key].value - b.cells[key].value));
}

export function Ranking({ columns, rows, sort, onSort, workingOf }) {
  const [all, setAll] = useState(false);
  const shown = sorted(rows, columns.find(({ key }) => key === sort.key), sort.reversed).slice(0, all ? undefined : SHOWN_AT_FIRST);
  const head = ({ key, label, title }) => html`<button type="button" aria-label="${label}: sort by ${title}" title=${title} aria-pressed=${key === sort.key}
    data-reversed=${key === sort.key && sort.reversed} onClick=${() => onSort({ key, reversed: key === sort.key && !sort.reversed })}>${label}</button>`;
  const cell = (row, { key, title }) => html`<span data-key=${key} data-value=${row.cells[key].value} data-sorted=${key === sort.key}>
    <span class="matchup-said">${title}: </span>${row.cells[key].shown}</span>`;
  return html`
    <div class="matchup-head" role="group" aria-label="Sort">${columns.map(head)}</div>
    <ol class="matchup-rows">${shown.map((row) => html`<li key=${row.id}><button type="button" onClick=${() => openRow(row, workingOf)}>
      <span class="matchup-name"><b dir="auto">${row.name}</b> <small>${row.detail}</small></span>
      ${columns.map((column) => cell(row, column))}
    </button></li>`)}</ol>
    ${shown.length < rows.length && html`<p><button type="button" class="button" onClick=${() => setAll(true)}>Show all ${rows.length}</button></p>`}`;
}
