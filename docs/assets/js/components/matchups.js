// Ranks one character's attacks against another. The choices outlast a visit to a rule or a tool.
import { activeCampaign, onCampaignChange } from "../campaigns/active.js";
import { callCore } from "../core.js";
import { Fields } from "../fight/fields.js";
import { characterOf, Picker } from "../matchups/picker.js";
import { Ranking } from "../matchups/ranking.js";
import { html, render, useEffect, useState } from "../preact.js";
import { onAnyChange } from "../store/changes.js";
import { CHARACTER, listDocuments } from "../store/documents.js";
import { recall, remember } from "../stored.js";
import { RuleLink } from "../widgets/rule-link.js";

const KEY = "matchup";
const TYPING_PAUSE = 150;
const BLANK = { attacker: { choice: "" }, target: { choice: "" }, situation: {}, sort: { key: "stun", reversed: false } };

async function rank(chosen, roster, campaign) {
  const [attacker, target] = await Promise.all([chosen.attacker, chosen.target].map((side) => characterOf(side, roster, campaign)));
  if (!attacker || !target) return null;
  const asked = { attacker, target, campaign, situation: chosen.situation };
  return { ...(await callCore("rank_matchups", asked)), workingOf: (row) => callCore("matchup_working", { ...asked, row }) };
}

function Matchups({ roster, readyMades, campaign }) {
  const [chosen, setChosen] = useState(() => ({ ...BLANK, ...recall(KEY, {}) }));
  const [{ result, error, busy }, setAnswer] = useState({});
  const { attacker, target, situation, sort } = chosen;
  const change = (changes) => setChosen((all) => ({ ...all, ...changes }));
  // What was said of one pair, such as a Vulnerability, is not true of the next.
  const pick = (sides) => change({ ...sides, situation: {} });
  useEffect(() => void remember(KEY, chosen), [chosen]);
  useEffect(() => {
    let isLatest = true;
    const answer = (found) => isLatest && setAnswer((last) => ({ result: last.result, ...found }));
    answer({ busy: true });
    const timer = setTimeout(() => rank(chosen, roster, campaign).then((result) => answer({ result }), (error) => answer({ error })), TYPING_PAUSE);
    return () => {
      isLatest = false;
      clearTimeout(timer);
    };
  }, [attacker, target, situation, roster, campaign]);

  const setValues = (update) => setChosen((all) => ({ ...all, situation: update(all.situation) }));
  const notes = (list) => html`<ul>${list.map(({ text, rule }) => html`<li>${text} <${RuleLink} rule=${rule} /></li>`)}</ul>`;
  return html`
    <div class="matchup-sides">
      <${Picker} label="Attacker" side=${attacker} onSide=${(side) => pick({ attacker: side })} ...${{ roster, readyMades }} />
      <button type="button" class="button" aria-label="Swap attacker and target" onClick=${() => pick({ attacker: target, target: attacker })}>⇄</button>
      <${Picker} label="Target" side=${target} onSide=${(side) => pick({ target: side })} ...${{ roster, readyMades }} />
    </div>
    ${result && html`<div class="matchup-situation"><${Fields} fields=${result.fields} values=${situation} setValues=${setValues} /></div>`}
    ${result?.questions.length > 0 && html`<details class="matchup-questions">
      <summary>Special effects and defenses (${result.questions.length})</summary>
      <${Fields} fields=${result.questions} values=${situation} setValues=${setValues} />
    </details>`}
    ${error && html`<p class="tool-error" role="alert">${error.message}</p>`}
    ${error && !result && Object.keys(situation).length > 0 && html`<button type="button" class="button" onClick=${() => pick({})}>Clear range and the rest</button>`}
    ${!error && html`<section aria-label="Ranking" aria-busy=${Boolean(busy)}>
      <p class="muted" role="status">${result ? result.summary : busy ? "Working…" : "Choose an attacker and a target."}</p>
      ${result?.rows.length > 0 && html`<${Ranking} ...${result} sort=${sort} onSort=${(sort) => change({ sort })} />`}
      ${result?.left_out.length > 0 && html`<h2>Not ranked</h2>${notes(result.left_out)}`}
      ${result && html`<h2>What the odds assume</h2>${notes(result.notes)}`}
    </section>`}`;
}

export function mount(root, signal) {
  const readyMades = [...root.querySelector("template").content.children].map(({ value, textContent }) => ({ id: value, name: textContent }));
  const place = document.createElement("div");
  async function show() {
    const roster = (await listDocuments(CHARACTER)).map((each) => each.document);
    if (signal.aborted) return;
    render(html`<${Matchups} campaign=${activeCampaign()} ...${{ roster, readyMades }} />`, place);
    if (!place.isConnected) root.replaceChildren(place);
  }
  onAnyChange(show, signal);
  onCampaignChange(show, signal);
  signal.addEventListener("abort", () => render(null, place));
  return show();
}
