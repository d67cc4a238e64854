// Chooses one side of a matchup. A choice is `roster:ID`, `ready:ID`, or `link` with the text that was pasted.
import { nameOf } from "../characters/words.js";
import { callCore } from "../core.js";
import { html } from "../preact.js";
import { readCharacterLink } from "../store/links.js";

/** The character, or null while there is none to be had. */
export async function characterOf({ choice, link }, roster, campaign) {
  const [, source, id] = /^(\w*):?(.*)/.exec(choice);
  if (source === "ready") return callCore("ready_made", { id, which: id, campaign });
  if (source === "link") return link ? readCharacterLink(link) : null;
  return roster.find((each) => each.id === id) ?? null;
}

export function Picker({ label, side, roster, readyMades, onSide }) {
  return html`<div class="fight-field">
    <span>${label}</span>
    <select aria-label=${label} value=${side.choice} onChange=${({ target }) => onSide({ ...side, choice: target.value })}>
      <option value="">Choose…</option>
      ${roster.length > 0 && html`<optgroup label="Your characters">${roster.map((each) => html`<option value="roster:${each.id}">${nameOf(each)}</option>`)}</optgroup>`}
      <optgroup label="Ready-made">${readyMades.map(({ id, name }) => html`<option value="ready:${id}">${name}</option>`)}</optgroup>
      <option value="link">From a share link…</option>
    </select>
    ${side.choice === "link" && html`<input aria-label="${label}'s link" placeholder="Paste the link" autocomplete="off" value=${side.link ?? ""}
      onInput=${({ target }) => onSide({ ...side, link: target.value.trim() })} />`}
  </div>`;
}
