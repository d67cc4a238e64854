// What has arrived, shown before anything is kept. `attempt(work)` runs a task and shows what it says.
import { Preview as CampaignPreview } from "../campaigns/preview.js";
import { playUrl, sheetUrl } from "../characters/addresses.js";
import { kindOf, nameOf, restoreReport, sizeOf } from "../characters/words.js";
import { navigate } from "../navigation.js";
import { html, useLayoutEffect, useRef } from "../preact.js";
import { restore } from "../store/backup.js";
import { askToPersist } from "../store/persistence.js";
import { toast } from "../toast.js";

const MOST_NAMED = 12;

function Card({ title, close, actions, children }) {
  const card = useRef();
  useLayoutEffect(() => {
    card.current.focus({ preventScroll: true });
    card.current.scrollIntoView({ block: "nearest" });
  }, []);
  return html`<section ref=${card} class="card campaign-preview" aria-label="Preview" tabindex="-1">
    <p class="label muted">Preview</p>
    <h2 dir="auto">${title}</h2>
    ${children}
    <div class="buttons">${actions}<button type="button" class="button" onClick=${close}>Not now</button></div>
  </section>`;
}

const keeper = (attempt, keep) => html`<button type="button" class="button primary" onClick=${() => attempt(keep)}>Keep it</button>`;

function Character({ arrival: { file, character, standing, link, isBeside }, attempt, close }) {
  async function keep() {
    const results = await restore(file, { withOwned: true });
    askToPersist();
    const { document } = results[0];
    await navigate(standing ? playUrl(document) : sheetUrl(document));
    toast(restoreReport(results));
  }
  const pool = (key) => `${key.toUpperCase()} ${standing[key].left} of ${standing[key].most}`;
  const actions = html`${keeper(attempt, keep)}<a class="button" href=${link}>Look first</a>`;
  return html`<${Card} title=${nameOf(character)} ...${{ close, actions }}>
    <p>${kindOf(character)} · ${sizeOf(character)}</p>
    ${standing && html`<p><b>${["stun", "end", "body"].filter((key) => standing[key].most).map(pool).join(" · ")}</b>
      ${standing.badges.map(({ label }) => html` <span class="badge">${label}</span>`)}</p>`}
    ${isBeside && html`<p>You already have this character. Yours stays as it is; if this one differs, it comes in as a copy.</p>`}
  <//>`;
}

function Backup({ arrival: { file, owners }, attempt, close }) {
  async function keep() {
    const report = restoreReport(await restore(file));
    close();
    return report;
  }
  return html`<${Card} title="A backup" close=${close} actions=${keeper(attempt, keep)}>
    <ul>
      ${owners.slice(0, MOST_NAMED).map((each) => html`<li dir="auto">${nameOf(each)}</li>`)}
      ${owners.length > MOST_NAMED && html`<li>And ${owners.length - MOST_NAMED} more</li>`}
    </ul>
    <p>Nothing on this device is overwritten.</p>
  <//>`;
}

const Campaign = ({ arrival: { offer, isBeside }, attempt, close }) => html`
  ${isBeside && html`<p>You have another version of this campaign. It stays as it is, and this one comes in beside it.</p>`}
  <${CampaignPreview} ...${{ offer, attempt, close }} />`;

const Page = ({ arrival: { address, title, summary }, close }) => html`
  <${Card} title=${title} close=${close} actions=${html`<a class="button primary" href=${address}>Open it</a>`}><p>${summary}</p><//>`;

export const PREVIEWS = { character: Character, backup: Backup, campaign: Campaign, page: Page };
