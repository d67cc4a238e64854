// The guided build. The core decides what is offered, what it costs and what to change.
import { activeCampaign } from "../../campaigns/active.js";
import { callCore } from "../../core.js";
import { navigate } from "../../navigation.js";
import { html, useEffect, useRef, useState } from "../../preact.js";
import { newQueue } from "../../queue.js";
import { siteUrl } from "../../site.js";
import { Fault } from "../../widgets/faults.js";
import { begin } from "./begin.js";
import { Group, price } from "./cards.js";
import { recallDraft, rememberDraft } from "./drafts.js";

const STEPS = { characteristics: "Characteristics", powers: "Powers", skills: "Skills", disadvantages: "Disadvantages", finish: "Finish" };
const TABS = { ...STEPS, characteristics: "Stats", disadvantages: "Troubles" };
const ORDER = Object.keys(STEPS);
const FRESH = { step: ORDER[0], picks: null, name: "", about: {} };
const ABOUT = { background: "How did you get your powers, and what do they look like?", personality: "What are you like?" };

function useGuide(archetype) {
  const [draft, setDraft] = useState(() => ({ ...FRESH, ...recallDraft(archetype) }));
  const [view, setView] = useState();
  const [trouble, setTrouble] = useState();
  const latest = useRef(draft);
  const [queue] = useState(newQueue);

  function keep(changes) {
    latest.current = { ...latest.current, ...changes };
    rememberDraft(archetype, latest.current);
    setDraft(latest.current);
  }

  // In turn, so that a quick second tap builds on the first.
  const inTurn = (work) => queue(() => work(latest.current)).then(() => setTrouble(), (error) => setTrouble(error.message));

  const ask = (change) => inTurn(async ({ picks }) => {
    const reply = await callCore("guide", { archetype, picks, campaign: activeCampaign(), ...change });
    if (change) keep({ picks: reply.picks });
    setView(reply);
  });

  useEffect(() => void ask(), []);
  return { draft, view, trouble, keep, ask, inTurn };
}

function Introduction({ step, view: { type, totals } }) {
  const words = {
    characteristics: `The book gives a ${type.name} ${type.base} points, and up to ${type.most_disadvantages} more for taking Disadvantages. We have chosen a whole hero for you: change what you like. The number on a card is its cost.`,
    powers: "Every hero needs a way to attack, a way to survive and a way to get about. What they look like is up to you.",
    skills: "These give you something to do between fights.",
    disadvantages: `Troubles earn points, so choose ones that you will enjoy. You have ${totals.disadvantages}. The book allows ${type.most_disadvantages}, with at most ${type.most_per_category} of one kind.`,
  };
  return html`<p>${words[step]}</p>`;
}

function Advice({ view, onToggle }) {
  return html`<div class="card guide-advice">
    ${view.problems.map((text) => html`<p>${text}</p>`)}
    ${view.fixes.map(({ card, label }) => html`<button class="button" onClick=${() => onToggle(card)}>${label}</button>`)}
  </div>`;
}

function Finish({ draft, view, keep }) {
  const { left } = view.totals;
  const taken = (step) => view.groups.filter((group) => group.step === step).flatMap((group) => group.cards).filter((card) => view.picks.includes(card.id));
  return html`
    ${!view.problems.length && html`<p class="guide-legal">
      Your hero is legal. ${left > 0 && `Points left over (${left}) can be spent now or saved.`} You can change anything on the sheet.
    </p>`}
    <div class="starting-form">
      <label>Hero's name <input maxlength="200" autocomplete="off" value=${draft.name} onInput=${(event) => keep({ name: event.target.value })} /></label>
      ${Object.entries(ABOUT).map(([key, label]) => html`<label>${label}
        <textarea rows="2" value=${draft.about[key] ?? ""} onInput=${(event) => keep({ about: { ...draft.about, [key]: event.target.value } })} />
      </label>`)}
    </div>
    ${ORDER.slice(0, -1).map((step) => html`<p><b>${STEPS[step]}:</b> ${taken(step).map((card) => `${card.name} (${price(card)})`).join(", ") || "none"}.</p>`)}`;
}

export function Guide({ archetype, index, signal }) {
  const { draft, view, trouble, keep, ask, inTurn } = useGuide(archetype);
  const [opening, setOpening] = useState(false);
  const [tabs, heading] = [useRef(), useRef()];
  const elsewhere = html`<a class="button" href=${siteUrl("characters/new/")}>Other ways to start</a>`;
  if (!view) return trouble ? html`<${Fault} message=${trouble} />${elsewhere}` : html`<p role="status">Getting your cards ready…</p>`;

  const place = Math.max(ORDER.indexOf(draft.step), 0);
  const step = ORDER[place];
  const { spent, available, left } = view.totals;
  const onToggle = (toggle) => ask({ toggle });

  function go(to) {
    keep({ step: to });
    tabs.current.scrollIntoView();
    heading.current.focus({ preventScroll: true });
  }

  async function open() {
    setOpening(true);
    await inTurn(async ({ name, about }) => {
      const address = await begin("guided_hero", { archetype, picks: view.picks, name, about });
      rememberDraft(archetype, null);
      if (!signal.aborted) await navigate(address);
    });
    setOpening(false);
  }

  return html`<div class="guide">
    <nav ref=${tabs} class="guide-steps" aria-label="Steps">
      ${ORDER.map((each, number) => html`<button class="button" aria-label=${`Step ${number + 1}, ${TABS[each]}`} aria-pressed=${each === step} onClick=${() => go(each)}>${TABS[each]}</button>`)}
    </nav>
    <h2 ref=${heading} tabindex="-1">${view.name}: ${STEPS[step]}</h2>
    ${step === "finish"
      ? html`${view.problems.length > 0 && html`<${Advice} ...${{ view, onToggle }} />`}<${Finish} ...${{ draft, view, keep }} />`
      : html`<${Introduction} ...${{ step, view }} />`}
    ${view.groups.filter((group) => group.step === step).map((group) => html`<${Group} key=${group.name} picks=${view.picks} ...${{ group, index, onToggle }} />`)}
    <p class="buttons"><button class="button" onClick=${() => ask({ picks: null })}>Back to our suggestions</button>${elsewhere}</p>
    <div class="guide-bar">
      <${Fault} message=${trouble} />
      ${step === "disadvantages" && view.problems.length > 0 && html`<p class="tool-error">${view.problems[0]}</p>`}
      <span role="status" data-legal=${!view.problems.length}><b>${left < 0 ? `${-left} over` : `${left} left`}</b> ${spent} of ${available} spent</span>
      ${step === "finish"
        ? html`<button class="button primary" disabled=${opening || view.problems.length > 0} onClick=${open}>Open my hero</button>`
        : html`<button class="button primary" onClick=${() => go(ORDER[place + 1])}>Next</button>`}
    </div>
  </div>`;
}
