// A character as it was read: its totals, what may be corrected, and each line.
import { html, useLayoutEffect, useRef } from "../../preact.js";
import { nameOf } from "../words.js";
import { Rows } from "./rows.js";

function Totals({ totals }) {
  return html`<table class="import-totals">
    <thead><tr><th scope="col">Points</th><th scope="col">Printed</th><th scope="col">By the rules</th></tr></thead>
    <tbody>${totals.map(({ key, label, printed, points }) => html`<tr data-differs=${String(printed !== null && printed !== points)}>
      <th scope="row">${label}</th><td>${printed ?? "–"}</td><td data-key=${key} data-value=${points}>${points}</td>
    </tr>`)}</tbody>
  </table>`;
}

export function Report({ audit, onEdit, onFailure }) {
  const top = useRef();
  useLayoutEffect(() => {
    top.current.focus({ preventScroll: true });
    top.current.scrollIntoView();
  }, []);
  const set = (fields) => onEdit({ do: "set_fields", ...fields }).catch(onFailure);
  return html`<h2 ref=${top} tabindex="-1" class="import-name">${nameOf(audit.document)}</h2>
    <${Totals} totals=${audit.totals} />
    <div class="import-level">
      <label>Power level
        <select value=${audit.heroic ? "heroic" : "superheroic"} onChange=${({ target }) => set({ heroic: target.value === "heroic" })}>
          <option value="superheroic">Superheroic</option><option value="heroic">Heroic</option>
        </select>
      </label>
      <label>Base points <input inputmode="numeric" defaultValue=${audit.base_points} onChange=${({ target }) => set({ base_points: target.value })} /></label>
    </div>
    <${Rows} rows=${audit.rows} notes=${audit.notes} onEdit=${onEdit} />`;
}
