// Lets a plain table be searched, filtered by column and sorted. The choices outlast a visit to a row's page.
import { element } from "../dom.js";

const collator = new Intl.Collator("en", { numeric: true, sensitivity: "base" });

const textOf = (cell) => cell.textContent.trim();
const valueOf = (cell) => cell.dataset.filter ?? textOf(cell);

/** Numbers come before words, whichever way the column is sorted. */
function compare(one, other, direction) {
  const [a, b] = [one, other].map((cell) => cell.dataset.sort);
  if (a && b) return direction * (a - b);
  return Boolean(b) - Boolean(a) || direction * collator.compare(textOf(one), textOf(other));
}

export function mount(root) {
  const [body] = root.querySelector("table").tBodies;
  const rows = [...body.rows];
  const heads = [...root.querySelectorAll("thead th")];
  const key = `table-${[...document.querySelectorAll("[data-component=sortable]")].indexOf(root)}`;
  const state = history.state?.[key] ?? { words: "", picked: {}, column: null, direction: 1 };
  const count = element("p", { class: "table-note", role: "status" });

  function isShown(row) {
    const text = `${[...row.cells].map(textOf).join(" ")} ${row.dataset.words ?? ""}`.toLowerCase();
    const hasWords = state.words.toLowerCase().split(/\s+/).every((word) => text.includes(word));
    return hasWords && Object.entries(state.picked).every(([column, value]) => !value || valueOf(row.cells[column]) === value);
  }

  function show() {
    const { column, direction } = state;
    body.append(...(column === null ? rows : rows.toSorted((a, b) => compare(a.cells[column], b.cells[column], direction))));
    for (const row of rows) row.hidden = !isShown(row);
    for (const head of heads) head.ariaSort = head.cellIndex !== column ? null : direction > 0 ? "ascending" : "descending";
    const more = body.offsetWidth > root.offsetWidth ? "; swipe for more columns" : "";
    count.textContent = `${rows.filter((row) => !row.hidden).length} of ${rows.length} shown. Tap a heading to sort${more}.`;
  }

  function change(changes) {
    Object.assign(state, changes);
    show();
    history.replaceState({ ...history.state, [key]: state }, "");
  }

  function menu(head) {
    const column = head.cellIndex;
    const cells = rows.map((row) => row.cells[column]).sort((a, b) => compare(a, b, 1));
    const options = [...new Set(cells.map(valueOf))].map((value) => element("option", { value, selected: value === state.picked[column] }, value));
    const onchange = ({ target }) => change({ picked: { ...state.picked, [column]: target.value } });
    return element("select", { "aria-label": textOf(head), onchange }, element("option", { value: "" }, `${textOf(head)}: any`), options);
  }

  const filters = root.dataset.filters.split("|");
  const oninput = ({ target }) => change({ words: target.value });
  const search = element("input", { type: "search", "aria-label": "Find in this table", placeholder: "Find in this table", value: state.words, oninput });
  root.prepend(element("div", { class: "table-filters" }, search, heads.filter((head) => filters.includes(textOf(head))).map(menu)), count);
  for (const head of heads) {
    const onclick = () => change({ column: head.cellIndex, direction: state.column === head.cellIndex ? -state.direction : 1 });
    head.replaceChildren(element("button", { type: "button", onclick }, textOf(head)));
  }
  show();
}
