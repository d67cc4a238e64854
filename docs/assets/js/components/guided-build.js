import { Guide } from "../characters/starting/guide.js";
import { html, render } from "../preact.js";
import { ruleIndex } from "../site.js";

export async function mount(element, signal) {
  const archetype = new URLSearchParams(location.search).get("archetype") ?? "brick";
  const index = await ruleIndex();
  if (signal.aborted) return;
  element.replaceChildren();
  render(html`<${Guide} archetype=${archetype} index=${index} signal=${signal} />`, element);
  signal.addEventListener("abort", () => render(null, element));
}
