// Tapping a term defines it, and tapping dice rolls them.
import { titleAndPage } from "./citation.js";
import { element } from "./dom.js";
import { openSheet } from "./sheet.js";
import { ruleIndex, ruleUrl } from "./site.js";

export function enlivenProse(main) {
  for (const link of main.querySelectorAll("a.term")) {
    link.setAttribute("aria-haspopup", "dialog");
    link.addEventListener("click", (event) => {
      if (event.metaKey || event.ctrlKey) return;
      event.preventDefault();
      define(link.hash.slice(1)).catch(() => location.assign(link.href));
    });
  }
  for (const text of main.querySelectorAll("span[data-dice]")) {
    const { dice } = text.dataset;
    const roll = async () => (await import("./dice-in-text.js")).rollInPlace(button);
    const button = element("button", { type: "button", "data-dice": dice, title: `Roll ${dice}`, onclick: roll }, text.textContent);
    text.replaceWith(button);
  }
}

async function define(id) {
  const index = await ruleIndex();
  const { name, definition, rule } = index.terms[id];
  const link = element("a", { class: "button", href: ruleUrl(index, rule) }, titleAndPage(index, rule));
  openSheet(name, element("p", {}, definition), link);
}
