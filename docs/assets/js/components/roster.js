import { Roster } from "../characters/roster/roster.js";
import { html, render } from "../preact.js";

export function mount(container, signal) {
  container.replaceChildren();
  render(html`<${Roster} signal=${signal} />`, container);
  signal.addEventListener("abort", () => render(null, container));
}
