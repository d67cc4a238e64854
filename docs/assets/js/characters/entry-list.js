// A sheet's entries as rows, for any page that shows them.
import { html } from "../preact.js";
import { RuleLink } from "../widgets/rule-link.js";

export const titleOf = (entry) => entry.name || entry.text;

/** What an entry's own line does not say. */
export function factsOf({ active, points, end, quantity, weight, carried }) {
  return [
    active > 0 && active !== points && `${active} Active`,
    end > 0 && `${end} END`,
    quantity > 1 && `× ${quantity}`,
    weight,
    carried === false && "not carried",
  ].filter(Boolean).join(" · ");
}

/** What an imported entry's original said. */
export const sourceOf = ({ source }) => `Imported from “${source.text}”${source.cost === null ? "" : `, printed cost ${source.cost}`}`;

function importMark({ source, kind, points }) {
  if (source && kind === "custom") return "Custom: not costed by the rules";
  return source && source.cost !== null && source.cost !== points && `Printed as ${source.cost}`;
}

function Row({ entry, problems, onOpen, onWorking }) {
  const { name, text, notes, points, mark } = entry;
  const facts = [factsOf(entry), importMark(entry)].filter(Boolean).join(" · ");
  const words = html`${name && html`<b>${name}</b> `}<span>${text}</span>${facts && html` <small>${facts}</small>`}${notes && html` <small class="entry-notes">${notes}</small>`}`;
  const shown = entry.kind === "gear" && !points ? "–" : `${points}${mark}`;
  return html`<div class="entry" data-entry=${entry.id} data-kind=${entry.kind}>
    <button type="button" class="entry-points" aria-label="${shown}: working for ${titleOf(entry)}" onClick=${() => onWorking(titleOf(entry), `entry:${entry.id}`)}>${shown}</button>
    ${onOpen ? html`<button type="button" class="entry-words" onClick=${() => onOpen(entry)}>${words}</button>` : html`<div class="entry-words">${words}</div>`}
    <${RuleLink} rule=${entry.rule} class="icon-button" data-icon="rules" aria-label="Rule for ${titleOf(entry)}" />
    ${problems.filter((each) => each.entry === entry.id && !each.waived).map(({ message }) => html`<p class="entry-problem">${message}</p>`)}
  </div>`;
}

/**
 * The entries of one `section` of `view`, each followed by its slots or members.
 * `onWorking(title, of)` hears of a tapped number, and `onOpen(entry)` of a tapped line. `after(entry)` is drawn beneath a family.
 */
export function EntryList({ view, section, after, ...handlers }) {
  const row = (entry) => html`<${Row} entry=${entry} problems=${view.problems} ...${handlers} />`;
  const inside = Map.groupBy(view.entries, (each) => each.parent);
  const family = (entry) => html`<li key=${entry.id}>
    ${row(entry)}
    ${inside.has(entry.id) && html`<ul class="entries">${inside.get(entry.id).map((each) => html`<li key=${each.id}>${row(each)}</li>`)}</ul>`}
    ${after?.(entry)}
  </li>`;
  return html`<ul class="entries">${view.entries.filter((each) => each.section === section && !each.parent).map(family)}</ul>`;
}
