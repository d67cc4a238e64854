import { navigate } from "../../navigation.js";
import { html, useEffect, useState } from "../../preact.js";
import { loadPortrait } from "../../store/portraits.js";
import { day } from "../../widgets/dates.js";
import { playUrl, sheetUrl } from "../addresses.js";
import { kindOf, nameOf } from "../words.js";
import { openActions } from "./actions.js";

function Face({ document }) {
  const [portrait, setPortrait] = useState(null);
  useEffect(() => void loadPortrait(document.id).then(setPortrait, () => {}), [document]);
  if (portrait) return html`<img class="roster-face" src=${portrait} alt="" />`;
  return html`<span class="roster-face" aria-hidden="true">${/\p{L}|\p{N}/u.exec(nameOf(document))?.[0]}</span>`;
}

export function Row({ record: { document, savedAt, copyOf, unsaved }, attempt }) {
  const mark = unsaved ? "Waiting for room" : copyOf && "From a file";
  return html`<li>
    <a href=${sheetUrl(document)}>
      <${Face} document=${document} />
      <div>
        <b dir="auto">${nameOf(document)}</b>
        <small>${kindOf(document)} · <span>${day(savedAt)}</span></small>
        ${mark && html`<span class="badge">${mark}</span>`}
      </div>
    </a>
    <button type="button" class="button" aria-label="Play ${nameOf(document)}" onClick=${() => navigate(playUrl(document))}>Play</button>
    <button type="button" class="icon-button" data-icon="actions" aria-label="Actions for ${nameOf(document)}" onClick=${() => openActions(document, attempt)} />
  </li>`;
}
