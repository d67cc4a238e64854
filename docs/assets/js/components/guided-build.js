import { Guide } from "../characters/starting/guide.js";
import { html } from "../preact.js";
import { ruleIndex } from "../site.js";
import { show } from "../widgets/show.js";

export async function mount(place, signal) {
  const archetype = new URLSearchParams(location.search).get("archetype") ?? "brick";
  const index = await ruleIndex();
  if (!signal.aborted) show(html`<${Guide} ...${{ archetype, index, signal }} />`, place, signal);
}
