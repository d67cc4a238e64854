import { Fights } from "../fight/list.js";
import { html, render } from "../preact.js";

export function mount(container, signal) {
  container.replaceChildren();
  render(html`<${Fights} signal=${signal} />`, container);
  signal.addEventListener("abort", () => render(null, container));
}
