// Lays out a tool's result. `view` is what the core's view gives, and `index` is `ruleIndex()`.
// `source` is `{title, rule, url}`: the tool's title and rule, and the link that reopens this very result.
import { citation } from "../citation.js";
import { element } from "../dom.js";
import { shareButtons } from "../share.js";
import { ruleUrl } from "../site.js";
import { drawBlock } from "./blocks.js";

const LONGEST_LARGE_VALUE = 8;
const LONGEST_BESIDE_LABEL = 32;

/** The class of a row whose value is a line of words, which goes under its label. */
const rowClass = (shown) => String(shown).length > LONGEST_BESIDE_LABEL && "worded";
const isObject = (value) => typeof value === "object" && value !== null;

function dataValue(value) {
  if (Array.isArray(value) && !value.some(isObject)) return value.join(",");
  return isObject(value) ? JSON.stringify(value) : String(value ?? "");
}

function valueList(values, name) {
  const entry = ({ key, label, value, shown }) =>
    element(
      "div",
      { hidden: shown === "", class: rowClass(shown) },
      element("dt", {}, label),
      element("dd", { "data-key": key, "data-value": dataValue(value), class: shown.length > LONGEST_LARGE_VALUE && "long" }, shown),
    );
  return values.length > 0 && element("dl", { class: name }, values.map(entry));
}

const MARKS = { errata: "Errata", ruling: "Our ruling", reading: "Other reading" };

function rulingMark(index, { rule, ruling }) {
  const { name, origin } = index.rulings[ruling];
  const errata = origin === "errata";
  return element("a", { class: errata ? "badge errata" : "badge", href: ruleUrl(index, rule), title: name }, MARKS[origin]);
}

export function renderWorking(steps, index) {
  const line = (step) =>
    element("li", { class: rowClass(step.value) }, element("a", { href: ruleUrl(index, step.rule) }, step.label), step.ruling && rulingMark(index, step), element("b", {}, String(step.value)));
  return element("figure", {}, element("figcaption", { class: "label" }, "Working"), element("ol", { class: "tool-working" }, steps.map(line)));
}

function note({ text, rule, warning }, index) {
  const link = element("a", { href: ruleUrl(index, rule) }, index.rules[rule.split("#")[0]].title);
  return element("p", { class: warning ? "tool-note warning" : "tool-note" }, warning && element("b", {}, "Warning: "), text, " ", link);
}

/** The few values that are printed large. */
export function renderLead(view) {
  return valueList(view.values.filter((each) => each.lead), "tool-leads") || element("p", {}, view.answer);
}

/** Everything but the lead. */
export function renderDetail(view, index, { title, rule, url }) {
  const options = Object.keys(view.options).map((name) => name.replace(/^opt\./, ""));
  const cited = citation(index, rule, [...view.steps.map((step) => step.ruling), ...options]);
  const blocks = (wanted) => view.blocks.filter(({ kind }) => wanted(kind)).map(drawBlock);
  return element(
    "div",
    { class: "tool-result" },
    element("div", { class: "tool-answer" }, shareButtons(() => ({ title, text: `${view.answer}\n${cited}`, url }), "this result"), element("p", {}, view.answer)),
    blocks((kind) => kind === "faces"),
    blocks((kind) => kind === "handoff"),
    view.notes.map((each) => note(each, index)),
    valueList(view.values.filter((each) => !each.lead), "tool-values"),
    blocks((kind) => kind !== "faces" && kind !== "handoff"),
    view.steps.length > 0 && renderWorking(view.steps, index),
    element("a", { class: "tool-source", href: ruleUrl(index, rule) }, cited),
  );
}

/** A whole result, for a place that has no form. */
export function renderResult(view, index, source) {
  return element("div", {}, renderLead(view), renderDetail(view, index, source));
}

/** Says why there is no result. A fault of ours is also reported to the console. */
export function renderFailure(error, retry) {
  if (error.kind === "input") return element("p", { class: "tool-error" }, error.message);
  if (error.kind !== "unavailable") reportError(error);
  const message = error.kind === "unavailable" ? error.message : "This calculator failed. The rules and search still work.";
  return element(
    "div",
    { class: "tool-failure" },
    element("p", {}, message),
    element("button", { type: "button", class: "button", onclick: retry }, "Try again"),
  );
}

export const renderStarting = () => element("p", { class: "tool-starting" }, "Starting the calculator…");
