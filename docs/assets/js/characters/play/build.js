// The sheet itself, to read.
import { activeCampaign } from "../../campaigns/active.js";
import { callCore } from "../../core.js";
import { html, useEffect, useState } from "../../preact.js";
import { report } from "../../widgets/faults.js";
import { sectionsOf } from "../editor/sections.js";
import { EntryList } from "../entry-list.js";
import { Play } from "../play-values.js";
import { openWorking } from "../working.js";
import { Group } from "./controls.js";

export function Build({ character: document }) {
  const [view, setView] = useState();
  const campaign = activeCampaign();
  useEffect(() => void callCore("apply_to_sheet", { document, campaign }).then((reply) => setView(reply.view), report), [document, JSON.stringify(campaign)]);
  if (!view) return null;
  const onWorking = (title, of) => openWorking(title, { document, path: [], of });
  return html`<p class="muted">As built. Switches, levels and wounds do not change these figures.</p>
    <${Play} play=${{ ...view.play, attacks: [] }} onWorking=${onWorking} />
    ${sectionsOf(view).map(({ id, title }) => html`<${Group} key=${id} title=${title} rows=${view.entries.filter((each) => each.section === id)}>
      <${EntryList} section=${id} ...${{ view, onWorking }} />
    <//>`)}`;
}
