// Shows what a campaign changes before anything is kept.
import { callCore } from "../core.js";
import { html, useLayoutEffect, useRef } from "../preact.js";
import { ruleIndex } from "../site.js";
import { accept, keptRecord, nameOf } from "./shelf.js";

// A longer list starts folded, so that it hides none of the others.
const MOST_UNFOLDED = 8;

export const contentOf = ({ name, options, notes }) => JSON.stringify([name, ...[options, notes].map((map) => Object.entries(map ?? {}).sort())]);

export async function offerOf(sent) {
  const [{ document, summary }, kept, index] = await Promise.all([callCore("read_campaign", { document: sent }), keptRecord(sent.id), ruleIndex()]);
  return { document, summary, kept, index };
}

function standing({ document, kept }) {
  if (!kept || kept.deletedAt) return { label: "Accept and use it" };
  if (contentOf(document) === contentOf(kept.document)) return { label: "Use it", says: "You already have this campaign." };
  const mine = nameOf(kept.document);
  if (document.edited > (kept.document.edited ?? 0)) return { label: "Update and use it", says: `This is a newer copy of your ${mine}.`, differs: true };
  return { label: "Replace mine", says: `This differs from your ${mine}, and is not newer.`, differs: true };
}

/** The core names a note's rule by its id, since only the site knows the titles. */
function titled(line, { document, index }) {
  const [rule] = line.split(":");
  return Object.hasOwn(document.notes, rule) && Object.hasOwn(index.rules, rule) ? index.rules[rule].title + line.slice(rule.length) : line;
}

export function Preview({ offer, attempt, close }) {
  const { document, summary, kept } = offer;
  const { label, says, differs } = standing(offer);
  const card = useRef();
  useLayoutEffect(() => {
    card.current.focus({ preventScroll: true });
    card.current.scrollIntoView();
  }, [document]);
  async function take(over) {
    await accept(document, over);
    close();
    return `Pages, tools and sheets now follow ${nameOf(document)}.`;
  }
  return html`<section ref=${card} tabindex="-1" class="card campaign-preview" aria-label="Preview">
    <p class="label muted">Preview</p>
    <h2 dir="auto">${nameOf(document)}</h2>
    ${says && html`<p><b>${says}</b></p>`}
    ${summary.map(({ title, lines }) => html`<details open=${lines.length <= MOST_UNFOLDED}>
      <summary>${title} (${lines.length})</summary>
      <ul>${lines.map((line) => html`<li dir="auto">${titled(line, offer)}</li>`)}</ul>
    </details>`)}
    <div class="buttons">
      <button type="button" class="button primary" onClick=${() => attempt(() => take(kept))}>${label}</button>
      ${differs && html`<button type="button" class="button" onClick=${() => attempt(() => take())}>Keep both</button>`}
      <button type="button" class="button" onClick=${close}>Not now</button>
    </div>
  </section>`;
}
