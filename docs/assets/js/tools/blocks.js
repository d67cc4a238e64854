// Draws the blocks of a result.
import { element } from "../dom.js";
import { drawChart } from "./chart.js";
import { drawHexes } from "./hexes.js";
import { toolUrl } from "./links.js";

const MOST_DICE_DRAWN = 48;

function die(face, sides, half = false) {
  return element("span", { class: half ? "die half" : "die", "data-pips": sides === 6 && face }, sides !== 6 && String(face));
}

/** How many dice show each face, for a pool too large to read one by one. */
function tally(faces) {
  const counts = [6, 5, 4, 3, 2, 1].map((face) => [face, faces.filter((each) => each === face).length]);
  return counts.map(([face, count]) => element("span", { class: "die-count" }, die(face, 6), `×${count}`));
}

function drawFaces({ label, faces, sides, half_die: hasHalf }) {
  const whole = hasHalf ? faces.slice(0, -1) : faces;
  const excess = whole.length - MOST_DICE_DRAWN;
  const tallied = excess > 0 && sides === 6;
  const spoken = faces.slice(0, MOST_DICE_DRAWN).join(", ") + (excess > 0 ? " and more" : "");
  const dice = element(
    "div",
    { class: "tool-dice", role: "img", "aria-label": spoken || "No dice" },
    tallied ? tally(whole) : whole.slice(0, MOST_DICE_DRAWN).map((face) => die(face, sides)),
    excess > 0 && !tallied && element("span", { class: "die-count" }, `and ${excess} more`),
    hasHalf && die(faces.at(-1), sides, true),
  );
  return element("figure", {}, element("figcaption", { class: "label" }, label), dice);
}

function drawGrid({ label, columns, rows, marked }) {
  const row = (cells, at) => element("tr", { class: marked.includes(at) && "marked" }, cells.map((cell) => element("td", {}, cell)));
  const table = element(
    "table",
    {},
    element("thead", {}, element("tr", {}, columns.map((column) => element(column ? "th" : "td", { scope: Boolean(column) && "col" }, column)))),
    element("tbody", {}, rows.map(row)),
  );
  const scroller = element("div", { class: columns.length > 6 ? "tool-grid dense" : "tool-grid", tabindex: 0, role: "group", "aria-label": label }, table);
  return element("figure", {}, element("figcaption", { class: "label" }, label), scroller);
}

const drawHandoff = ({ label, tool, args }) => element("a", { class: "button tool-handoff", href: toolUrl(tool, args), "data-icon": "next" }, label);

// A block's kind is the name of its Python class, in lower case.
const DRAWERS = { faces: drawFaces, grid: drawGrid, chart: drawChart, hexes: drawHexes, handoff: drawHandoff };

export const drawBlock = (block) => DRAWERS[block.kind](block);
