// A bar chart of chances. Series stand side by side at each value, or overlap where the bars would be too thin.
import { element } from "../dom.js";
import { shape } from "./svg.js";

const [WIDTH, HEIGHT] = [340, 170];
const PLOT = { left: 36, right: WIDTH - 10, top: 20, bottom: HEIGHT - 34 };
const MOST_PAIRED = 40;
// A tail whose bars are this much shorter than its series' tallest would not show, so the axis leaves it out.
const UNSEEN = 1 / 500;

const percent = (chance) => (chance > 0 && chance < 0.001 ? "<0.1%" : `${Number((chance * 100).toFixed(1))}%`);
const chanceAt = ({ start, chances }, value) => chances[value - start] ?? 0;
const peakOf = ({ chances }) => Math.max(...chances);

/** Round numbers from `low` to `high`, no more than about `most` of them. */
function ticks(low, high, most, smallest = 0) {
  const rough = Math.max((high - low) / most, smallest);
  const step = [1, 2, 5, 10].map((each) => each * 10 ** Math.floor(Math.log10(rough))).find((each) => each >= rough);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, at) => (first + at) * step);
}

function visibleRange(series) {
  const shows = (chance) => chance >= peak * UNSEEN;
  const peak = peakOf(series);
  return [series.start + series.chances.findIndex(shows), series.start + series.chances.findLastIndex(shows)];
}

function describe(series) {
  const likeliest = series.start + series.chances.indexOf(peakOf(series));
  return `${series.label}: most likely ${likeliest} (${percent(peakOf(series))}), nearly always ${visibleRange(series).join(" to ")}.`;
}

export function drawChart({ label, axis, series, marker, marker_label: markerLabel }) {
  const ends = [...series.flatMap(visibleRange), ...(marker === null ? [] : [marker])];
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  const values = Array.from({ length: high - low + 1 }, (_, at) => low + at);
  const peak = Math.max(...series.map(peakOf));
  const slot = (PLOT.right - PLOT.left) / values.length;
  const x = (value) => PLOT.left + (value - low + 0.5) * slot;
  const y = (chance) => PLOT.bottom - (chance / peak) * (PLOT.bottom - PLOT.top);
  const paired = values.length <= MOST_PAIRED;

  const bars = (each, at) => {
    const width = paired ? (slot * 0.84) / series.length : slot;
    const offset = paired ? width * (at - series.length / 2) : -slot / 2;
    const d = values.map((value) => `M${x(value) + offset} ${PLOT.bottom}V${y(chanceAt(each, value))}h${width}V${PLOT.bottom}z`).join("");
    return shape("path", { d, class: `series-${at}`, opacity: paired || series.length === 1 ? 1 : 0.65 });
  };
  const text = (words, atX, atY, anchor, name = "") => shape("text", { x: atX, y: atY, "text-anchor": anchor, class: name }, words);
  const markerShapes = () => [
    shape("path", { d: `M${x(marker)} ${PLOT.top - 4}V${PLOT.bottom}`, class: "marker" }),
    text(markerLabel, x(marker), PLOT.top - 8, ["start", "middle", "end"][Math.floor((3 * x(marker)) / WIDTH)], "marker-label"),
  ];
  const spoken = [`${label}.`, ...series.map(describe), marker === null ? "" : `Marked at ${marker}: ${markerLabel}`].join(" ");
  const picture = shape(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": spoken },
    ...ticks(0, peak, 4).flatMap((chance) => [
      shape("path", { d: `M${PLOT.left} ${y(chance)}H${PLOT.right}`, class: "rule" }),
      text(percent(chance), PLOT.left - 4, y(chance) + 4, "end"),
    ]),
    ...series.map(bars),
    ...ticks(low, high, 9, 1).map((value) => text(value, x(value), PLOT.bottom + 14, "middle")),
    text(axis, (PLOT.left + PLOT.right) / 2, HEIGHT - 4, "middle"),
    ...(marker === null ? [] : markerShapes()),
  );

  const readings = series.map(() => element("b"));
  const readOut = ({ clientX }) => {
    const { left, width } = picture.getBoundingClientRect();
    const value = values[Math.floor((((clientX - left) * WIDTH) / width - PLOT.left) / slot)];
    series.forEach((each, at) => readings[at].replaceChildren(value === undefined ? "" : ` ${value}: ${percent(chanceAt(each, value))}`));
  };
  for (const type of ["pointerdown", "pointermove"]) picture.addEventListener(type, readOut);
  const legend = series.map((each, at) => element("span", { class: `series-${at}` }, each.label, readings[at]));
  return element("figure", { class: "tool-chart" }, element("figcaption", { class: "label" }, label), picture, element("p", {}, legend));
}
