// The tables of a printed sheet.
import { html } from "../../preact.js";

const SECTIONS = { power: "Powers", skill: "Skills", perk: "Perks", talent: "Talents", package: "Package Deals" };

const Small = (text) => text && html`<small>${text}</small>`;

/** `columns` are `[heading, cell(row)]`. The one at `wide` is headed by the title and holds the words. */
function Table({ columns, rows, wide = 0, rowClass }) {
  const role = (at) => (at === wide ? "words" : "figure");
  return rows.length > 0 && html`<table>
    <thead><tr>${columns.map(([heading], at) => html`<th scope="col" class=${role(at)}>${heading}</th>`)}</tr></thead>
    <tbody>${rows.map((row) => html`<tr class=${rowClass?.(row)}>
      ${columns.map(([, cell], at) => html`<td class=${role(at)}>${cell(row)}</td>`)}
    </tr>`)}</tbody>
  </table>`;
}

export const Characteristics = ({ view }) => html`<${Table} rows=${view.characteristics} wide=${1} columns=${[
  ["Val", (row) => html`<b>${row.value}</b>`],
  ["Char", (row) => row.name],
  ["Cost", (row) => row.cost],
]} />`;

export const Attacks = ({ attacks }) => html`<${Table} rows=${attacks} columns=${[
  ["Attacks", (row) => html`<b>${row.name}</b> <span class="aside">${row.notes}</span>`],
  ["Dice", (row) => html`<b>${row.dice}</b>`],
  ["OCV", (row) => row.ocv],
  ["DCV", (row) => row.dcv],
  ["END", (row) => row.end],
]} />`;

function words({ name, text, notes }, remark) {
  return html`${name && name !== text && html`<b><bdi>${name}</bdi>: </b>`}${text}${Small(remark)}${Small(notes)}`;
}

/** A slot or a package's member stands under its parent, but every Disadvantage is listed where it counts. */
export function Entries({ view, blank }) {
  const byId = new Map(view.entries.map((each) => [each.id, each]));
  const isMember = (row) => Boolean(row.parent) && row.section !== "disadvantage";
  const rowsIn = (section) => view.entries.filter((row) => (isMember(row) ? byId.get(row.parent) : row).section === section);
  const cost = (row) => `${row.points ?? ""}${row.mark ?? ""}`;
  const holder = ({ parent }) => parent && `From ${byId.get(parent).name || byId.get(parent).text}`;
  function abilities([section, title]) {
    const rows = rowsIn(section);
    const usesEnd = rows.some((row) => row.end) || (blank && section === "power");
    const columns = [["Cost", cost], [title, (row) => words(row)], ...(usesEnd ? [["END", (row) => row.end || ""]] : [])];
    return html`<${Table} rows=${rows} columns=${columns} wide=${1} rowClass=${(row) => (isMember(row) ? "member" : undefined)} />`;
  }
  return html`
    ${Object.entries(SECTIONS).map(abilities)}
    <${Table} rows=${rowsIn("gear")} wide=${1} columns=${[
      ["Qty", (row) => row.quantity],
      ["Equipment", (row) => words(row, row.carried === false && "Not carried")],
      ["Weight", (row) => row.weight],
    ]} />
    <${Table} rows=${rowsIn("disadvantage")} wide=${1} columns=${[["Pts", cost], ["Disadvantages", (row) => words(row, holder(row))]]} />`;
}

export const Experience = ({ log }) => html`<${Table} rows=${log} wide=${1} columns=${[
  ["Pts", (row) => row.points],
  ["Experience", (row) => [row.kind === "spent" ? "Spent" : "Awarded", row.date, row.note].filter(Boolean).join(" · ")],
]} />`;

export const Problems = ({ problems }) => html`<${Table} rows=${problems} columns=${[
  ["For the GM to check", (row) => words({ name: row.text, text: row.message })],
]} />`;
