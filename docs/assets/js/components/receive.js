import { Receive } from "../passing/receive.js";
import { html, render } from "../preact.js";

export function mount(container, signal) {
  container.replaceChildren();
  render(html`<${Receive} signal=${signal} />`, container);
  signal.addEventListener("abort", () => render(null, container));
}
