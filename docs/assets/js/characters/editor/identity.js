// Who the character is: name, portrait and story.
import { navigate } from "../../navigation.js";
import { html, useEffect, useState } from "../../preact.js";
import { siteUrl } from "../../site.js";
import { addDocument, newId } from "../../store/documents.js";
import { loadPortrait, removePortrait, savePortrait } from "../../store/portraits.js";
import { toast } from "../../toast.js";
import { report } from "../../widgets/faults.js";
import { playUrl, sheetUrl } from "../addresses.js";
import { openExports } from "../exports.js";
import { levelOf, nameOf } from "../words.js";
import { Panel, TextField } from "./fields.js";

const SHORT = { identity: "Other identity", player: "Player" };
const LONG = { appearance: "Appearance", background: "Background", personality: "Personality", tactics: "Tactics", notes: "Notes" };

function Portrait({ id }) {
  const [url, setUrl] = useState(null);
  useEffect(() => void loadPortrait(id).then(setUrl, report), [id]);
  async function choose({ target }) {
    if (target.files[0]) await savePortrait(id, target.files[0]).then(setUrl, report);
    target.value = "";
  }
  return html`<div class="builder-portrait">
    <label>
      ${url ? html`<img src=${url} alt="" />` : html`<span class="label">Add a picture</span>`}
      <input type="file" accept="image/*" class="visually-hidden" aria-label=${url ? "Change the portrait" : "Add a picture"} onChange=${choose} />
    </label>
    ${url && html`<button type="button" class="builder-link" onClick=${() => confirm("Remove the portrait? This cannot be undone.") && removePortrait(id).then(() => setUrl(null), report)}>Remove</button>`}
  </div>`;
}

export function Heading({ session }) {
  const { sheet, trail, view, readOnly, path } = session;
  const owner = trail.at(-2);
  const facts = [view.kind.id !== "character" && view.kind.name, levelOf(trail[0]), sheet.about?.identity];
  return html`
    <div class="eyebrow">
      <p class="label">
        ${owner
          ? html`<button type="button" class="builder-back" onClick=${() => session.open(path.slice(0, -1)).catch(report)}>Back to ${nameOf(owner)}</button>`
          : html`<a href=${siteUrl("characters/")}>Characters</a>`}
      </p>
      ${!readOnly && !owner && html`<a class="button builder-share builder-play" data-icon="dice" href=${playUrl(sheet)}>Play</a>`}
      <button type="button" class="button builder-share" data-icon="share" onClick=${() => openExports(session.document, { stored: !readOnly })}>Share or print</button>
    </div>
    <div class="builder-heading">
      <div>
        <h1 class=${readOnly ? null : "visually-hidden"}>${nameOf(sheet)}</h1>
        ${!readOnly && html`<${TextField}
          label="Name" hideLabel placeholder="Name" maxlength="200" enterkeyhint="done" value=${sheet.name}
          onValue=${(name, run) => session.edit({ do: "set_fields", name }, run)}
        />`}
        <p class="muted">${facts.filter(Boolean).join(" · ")}</p>
      </div>
      ${!readOnly && !owner && html`<${Portrait} id=${sheet.id} />`}
    </div>
  `;
}

export function Story({ session }) {
  const about = session.sheet.about ?? {};
  // A file may hold parts that have no box of their own here.
  const labels = { ...SHORT, ...LONG };
  for (const key of Object.keys(about)) if (!Object.hasOwn(labels, key)) labels[key] = key.charAt(0).toUpperCase() + key.slice(1);
  const written = ([key, label]) => about[key] && html`<h3 class="label">${label}</h3><p class="builder-prose">${about[key]}</p>`;
  const box = ([key, label]) => html`<${TextField}
    key=${key} label=${label} long=${!Object.hasOwn(SHORT, key)} value=${about[key]}
    onValue=${(text, run) => session.edit({ do: "set_fields", about: { [key]: text } }, run)}
  />`;
  return html`<${Panel} id="story" title="Story">
    <div class="builder-inset">
      ${Object.entries(labels).map(session.readOnly ? written : box)}
      ${session.readOnly && !Object.values(about).some(Boolean) && html`<p class="muted">Nothing is written here.</p>`}
    </div>
  <//>`;
}

export function SaveCopy({ session }) {
  const [busy, setBusy] = useState(false);
  async function save() {
    setBusy(true);
    try {
      const { document } = await addDocument({ ...session.document, id: newId() });
      await navigate(sheetUrl(document));
      toast("Saved with your characters");
    } catch (error) {
      report(error);
    }
    setBusy(false);
  }
  return html`<div class="builder-dock"><div class="builder-dock-row">
    <p>Shared, read-only</p>
    <button type="button" class="button primary" disabled=${busy} onClick=${save}>Save a copy</button>
  </div></div>`;
}
