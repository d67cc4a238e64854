// A map of hexes, points up. The core says where each lies, what it reads and how strongly it is filled.
import { element } from "../dom.js";
import { shape } from "./svg.js";

const SIDE = 12;
const WIDTH = SIDE * Math.sqrt(3);
const CORNERS = [0, 1, 2, 3, 4, 5].map((at) => [Math.sin((at * Math.PI) / 3), Math.cos((at * Math.PI) / 3)]);
// A small area is drawn on this much paper, so that one hex does not fill the screen.
const LEAST_WIDTH = 11 * WIDTH;
// Past this the labels are too small to read on a phone.
const WIDEST_LABELLED = 27 * WIDTH;

const outline = ({ x, y }) => `M${CORNERS.map(([right, down]) => `${(x + right * SIDE).toFixed(1)} ${(y + down * SIDE).toFixed(1)}`).join("L")}z`;

function extent(values, least = 0) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const length = Math.max(high - low + 2 * SIDE + 4, least);
  return [(low + high - length) / 2, length];
}

export function drawHexes({ label, description, hexes }) {
  const placed = hexes.map((hex) => ({ ...hex, x: (hex.q + hex.r / 2) * WIDTH, y: hex.r * SIDE * 1.5 }));
  const [left, width] = extent(placed.map(({ x }) => x), LEAST_WIDTH);
  const [top, height] = extent(placed.map(({ y }) => y));
  const path = (some, attributes) => shape("path", { d: some.map(outline).join(""), ...attributes });
  const strengths = [...new Set(placed.map(({ strength }) => strength))];
  const labelled = width <= WIDEST_LABELLED ? placed.filter(({ text }) => text) : [];
  const picture = shape(
    "svg",
    { viewBox: `${left} ${top} ${width} ${height}`, role: "img", "aria-label": description },
    ...strengths.map((each) => path(placed.filter(({ strength }) => strength === each), { "fill-opacity": each && 0.15 + 0.85 * each })),
    path(placed.filter(({ marked }) => marked), { class: "marked" }),
    ...labelled.map(({ x, y, text }) => shape("text", { x, y, class: text.length > 1 ? "long" : "" }, text)),
  );
  return element("figure", { class: "tool-hexes" }, element("figcaption", { class: "label" }, label), picture);
}
