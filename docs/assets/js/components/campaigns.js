import { Campaigns } from "../campaigns/list.js";
import { html, render } from "../preact.js";

export function mount(container, signal) {
  container.replaceChildren();
  render(html`<${Campaigns} signal=${signal} />`, container);
  signal.addEventListener("abort", () => render(null, container));
}
