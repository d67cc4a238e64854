// Lets the reader choose the GM screen's tables. Only departures from the standard set are kept, so new tables still arrive.
import { element } from "../dom.js";
import { recall, remember } from "../stored.js";

const idOf = (panel) => panel.dataset.panel;
const titleOf = (panel) => panel.querySelector("h2").textContent;

export function mount(controls) {
  const panels = [...controls.parentElement.querySelectorAll("[data-panel]")];
  const standard = new Set(panels.filter((panel) => !panel.hidden));
  const boxes = new Map(panels.map((panel) => [panel, element("input", { type: "checkbox", onchange: choose })]));
  const count = element("span");
  const jumps = element("ul", { class: "chips" });

  function show(changes) {
    for (const [panel, box] of boxes) {
      box.checked = changes[idOf(panel)] ?? standard.has(panel);
      panel.hidden = !box.checked;
    }
    const shown = panels.filter((panel) => !panel.hidden);
    count.textContent = `${shown.length} of ${panels.length}`;
    jumps.replaceChildren(...shown.map((panel) => element("li", {}, element("a", { href: `#${idOf(panel)}` }, titleOf(panel)))));
  }

  function keep(changes) {
    remember("gm-screen", changes);
    show(changes);
  }

  function choose() {
    const changed = [...boxes].filter(([panel, box]) => box.checked !== standard.has(panel));
    keep(Object.fromEntries(changed.map(([panel, box]) => [idOf(panel), box.checked])));
  }

  const button = (label, onclick) => element("button", { type: "button", class: "button", onclick }, label);
  controls.append(
    element(
      "details",
      {},
      element("summary", {}, "Choose tables: ", count),
      element("div", { class: "screen-choices" }, panels.map((panel) => element("label", {}, boxes.get(panel), titleOf(panel)))),
      button("Standard set", () => keep({})),
    ),
    button("Print", () => print()),
    element("nav", { "aria-label": "Tables" }, jumps),
  );
  // A link to one table shows it, chosen or not.
  const linked = location.hash.slice(1);
  show({ ...recall("gm-screen", {}), [linked]: true });
  document.getElementById(linked)?.scrollIntoView();
}
