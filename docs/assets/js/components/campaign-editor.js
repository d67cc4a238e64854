// Opens the campaign that `?id=` names, and saves each edit that the core accepts.
import { onCampaignChange } from "../campaigns/active.js";
import { Editor } from "../campaigns/editor.js";
import { followEdit, stamped } from "../campaigns/shelf.js";
import { callCore } from "../core.js";
import { html, render } from "../preact.js";
import { newQueue } from "../queue.js";
import { ruleIndex, siteUrl } from "../site.js";
import { keepOpen } from "../store/keeping.js";
import { Fault, report } from "../widgets/faults.js";

async function open(id, place, signal) {
  const state = { index: await ruleIndex() };
  const inTurn = newQueue();
  const settled = () => inTurn(() => state.document);

  function draw(news) {
    Object.assign(state, news);
    if (state.view && !signal.aborted) render(html`<${Editor} ...${state} edit=${edit} settled=${settled} />`, place);
  }
  const look = (document) => inTurn(async () => draw(await callCore("edit_campaign", { document })));
  const edit = (action) =>
    inTurn(async () => {
      const reply = await callCore("edit_campaign", { document: state.document, action });
      const document = stamped(reply.document);
      kept.save(document);
      await followEdit(document).finally(() => draw({ document, view: reply.view }));
    });

  const kept = await keepOpen(id, { onChange: (document) => look(document).catch(report), onTrouble: (trouble) => draw({ trouble }) }, signal);
  onCampaignChange(draw, signal);
  await look(kept.document);
}

export async function mount(root, signal) {
  const id = new URLSearchParams(location.search).get("id");
  if (!id) return location.replace(siteUrl("campaigns/"));
  const place = document.createElement("div");
  signal.addEventListener("abort", () => render(null, place));
  await open(id, place, signal).catch((error) => render(html`<${Fault} message=${error.message} />`, place));
  root.replaceChildren(place);
}
