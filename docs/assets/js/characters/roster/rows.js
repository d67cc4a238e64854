import { navigate } from "../../navigation.js";
import { html, useEffect, useState } from "../../preact.js";
import { siteUrl } from "../../site.js";
import { restoreDocument } from "../../store/documents.js";
import { loadPortrait } from "../../store/portraits.js";
import { playUrl } from "../play/stored.js";
import { openActions, openErase } from "./sheets.js";
import { day, kindOf, nameOf } from "./words.js";

function Face({ document }) {
  const [portrait, setPortrait] = useState(null);
  useEffect(() => void loadPortrait(document.id).then(setPortrait, () => {}), [document]);
  if (portrait) return html`<img class="roster-face" src=${portrait} alt="" />`;
  return html`<span class="roster-face" aria-hidden="true">${/\p{L}|\p{N}/u.exec(nameOf(document))?.[0]}</span>`;
}

export function Row({ record: { document, savedAt, copyOf, unsaved }, attempt }) {
  const mark = unsaved ? "Waiting for room" : copyOf && "From a file";
  return html`<li>
    <a href=${siteUrl(`characters/sheet/?${new URLSearchParams({ id: document.id })}`)}>
      <${Face} document=${document} />
      <div>
        <b dir="auto">${nameOf(document)}</b>
        <small>${kindOf(document)} · ${day(savedAt)}</small>
        ${mark && html`<span class="badge">${mark}</span>`}
      </div>
    </a>
    <button type="button" class="button" aria-label="Play ${nameOf(document)}" onClick=${() => navigate(playUrl(document))}>Play</button>
    <button type="button" class="icon-button" data-icon="actions" aria-label="Actions for ${nameOf(document)}" onClick=${() => openActions(document, attempt)} />
  </li>`;
}

export function DeletedRow({ record: { document, deletedAt }, attempt }) {
  const name = nameOf(document);
  const undelete = () => attempt(() => restoreDocument(document.id).then(() => `${name} is back.`));
  return html`<li>
    <div class="roster-row"><div><b dir="auto">${name}</b><small>${day(deletedAt)}</small></div></div>
    <button type="button" class="button" aria-label="Undelete ${name}" onClick=${undelete}>Undelete</button>
    <button type="button" class="icon-button" data-icon="close" aria-label="Erase ${name}" onClick=${() => openErase(document, attempt)} />
  </li>`;
}
