// Everyone in the fight at a glance: as rows, and as the Turn's grid.
import { html } from "../../preact.js";

const POOLS = { stun: "STUN", end: "END", body: "BODY" };
const CELLS = { phase: ["●", "Phase"], now: ["▶", "Acting now"], done: ["○", "Done"], lost: ["✕", "Lost"], held: ["H", "Held"] };

const figure = (value) => String(value ?? "?").replace("-", "−");

const Pool = ({ name, pool }) => html`<span class="tracker-pool" data-pool=${name} data-spent=${pool.left !== null && pool.left <= 0 && pool.most > 0}>
  <span class="visually-hidden">${POOLS[name]} </span><b>${figure(pool?.left)}</b>
  ${pool.most > 0 && html`<progress aria-hidden="true" max=${pool.most} value=${Math.max(0, pool.left)} />`}
</span>`;

export function Rows({ view, onPick }) {
  const sides = [...new Set(view.combatants.map((each) => each.side))];
  const row = (each) => html`<li key=${each.id}>
    <button type="button" class="tracker-row" data-who=${each.id} data-out=${each.out} aria-current=${each.id === view.acting} onClick=${() => onPick(each)}>
      <span class="tracker-who">
        <b dir="auto">${each.name}</b>
        ${each.badges.map((badge) => html` <span class="badge">${badge.label}</span>`)}
      </span>
      ${each.run_by_player ? html`<small>Run by its player</small>` : Object.keys(POOLS).map((name) => html`<${Pool} name=${name} pool=${each[name] ?? { left: null }} />`)}
    </button>
  </li>`;
  return sides.map((side) => html`<div key=${side} class="tracker-side">
    <p><b dir="auto">${side}</b>${Object.values(POOLS).map((label) => html`<span aria-hidden="true">${label}</span>`)}</p>
    <ul aria-label=${side || "Combatants"}>${view.combatants.filter((each) => each.side === side).map(row)}</ul>
  </div>`);
}

export function Grid({ view: { grid, now } }) {
  const isNow = (at) => grid.segments[at] === now?.segment;
  const cell = (kind, at) => html`<td data-cell=${kind} data-now=${isNow(at)}>${CELLS[kind] && html`<span role="img" aria-label=${CELLS[kind][1]}>${CELLS[kind][0]}</span>`}</td>`;
  return html`<table class="tracker-grid" aria-label="The Turn">
      <thead><tr><th scope="col">Segment</th>${grid.segments.map((segment, at) => html`<th scope="col" data-now=${isNow(at)}>${segment}</th>`)}</tr></thead>
      <tbody>${grid.rows.map((row) => html`<tr key=${row.id}><th scope="row" dir="auto">${row.name}</th>${row.cells.map(cell)}</tr>`)}</tbody>
    </table>
    <p class="tracker-key" aria-hidden="true">${Object.values(CELLS).map((pair) => html`<span>${pair.join(" ")}</span> `)}</p>`;
}
