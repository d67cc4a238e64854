// Rolls dice that are tapped in a rule's text, without leaving the page.
import { activeOptions } from "./campaigns/active.js";
import { callCore } from "./core.js";
import { element } from "./dom.js";
import { openSheet } from "./sheet.js";
import { ruleIndex } from "./site.js";
import { recordRoll } from "./tools/history.js";
import { toolUrl } from "./tools/links.js";
import { renderFailure, renderResult, renderStarting } from "./tools/result.js";

/** `tapped` is an element with `data-dice`: the dice to roll, or empty if its text gives them. */
export function rollInPlace(tapped) {
  const dice = tapped.dataset.dice || tapped.textContent;
  const place = element("div", { class: "just-rolled", role: "status" }, renderStarting());
  const onward = element("a", { class: "button", href: toolUrl("roll", { dice }) }, "Open in Dice");
  const again = element("button", { type: "button", class: "button primary", onclick: roll }, "Roll again");
  const sheet = openSheet("Dice", place, element("div", { class: "buttons tool-sheet-buttons" }, onward, again));
  sheet.addEventListener("click", (event) => event.target.closest("a") && sheet.close());

  async function roll() {
    try {
      const asked = { dice, ...activeOptions() };
      const [view, index] = await Promise.all([callCore("view", { tool: "roll", args: asked }), ruleIndex()]);
      const args = { dice, ...view.rolled, ...view.options };
      onward.href = toolUrl("roll", args);
      recordRoll("roll", args, view.answer);
      place.replaceChildren(renderResult(view, index, { title: "Dice", rule: view.steps[0].rule, url: onward.href }));
    } catch (error) {
      place.replaceChildren(renderFailure(error, roll));
    }
  }
  return roll();
}
