// The rolls made on this device, newest first. Each keeps the arguments that replay it.
import { element } from "../dom.js";
import { recall, remember } from "../stored.js";
import { exactUrl, toolUrl } from "./links.js";

const KEY = "rolls";
const MOST_KEPT = 50;

export function recordRoll(tool, args, answer) {
  remember(KEY, [{ tool, args, answer, at: Date.now() }, ...recall(KEY, [])].slice(0, MOST_KEPT));
}

function entry({ tool, args, answer, at }) {
  const when = new Date(at);
  const today = when.toDateString() === new Date().toDateString();
  const time = when.toLocaleString([], today ? { timeStyle: "short" } : { month: "short", day: "numeric" });
  return element("li", {}, element("a", { href: exactUrl(toolUrl(tool, args)) }, element("span", {}, answer), element("time", { datetime: when.toISOString() }, time)));
}

export function showHistory(place) {
  const rolls = recall(KEY, []);
  const clear = () => {
    remember(KEY, []);
    place.closest("main").focus({ preventScroll: true }); // The button is about to go.
    showHistory(place);
  };
  place.hidden = rolls.length === 0;
  place.replaceChildren(
    element("header", {}, element("h2", { class: "label" }, "Roll history"), element("button", { type: "button", class: "button", onclick: clear }, "Clear")),
    element("ol", {}, rolls.map(entry)),
  );
}
