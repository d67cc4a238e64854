import { element } from "../dom.js";
import { html, render } from "../preact.js";

/**
 * Ties `Editor` to the box of a tool's field, which keeps the line.
 * Gives the `place` that it is drawn in, and the function that redraws it from the form's values.
 */
export function editorFor(box, Editor, props, signal) {
  const place = element("div", { class: "power-place" });
  signal.addEventListener("abort", () => render(null, place));

  function onLine(line) {
    if (signal.aborted) return;
    box.value = line;
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }
  function redraw(values) {
    const options = Object.fromEntries([...values].filter(([name]) => name.startsWith("opt.")));
    render(html`<${Editor} line=${box.value} ...${{ onLine, options, ...props }} />`, place);
  }
  return { place, redraw };
}
