import { ImportPage } from "../characters/importing/page.js";
import { html, render } from "../preact.js";

export function mount(element, signal) {
  element.replaceChildren();
  render(html`<${ImportPage} signal=${signal} />`, element);
  signal.addEventListener("abort", () => render(null, element));
}
