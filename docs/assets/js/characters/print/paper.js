// One sheet as it goes on paper. Every figure comes from the core's view.
import { activeCampaign } from "../../campaigns/active.js";
import { html } from "../../preact.js";
import { levelOf, nameOf } from "../words.js";
import { Attacks, Characteristics, Entries, Experience, Problems } from "./tables.js";

const IN_THE_HEAD = { identity: "Identity", player: "Player" };
const SPENT = { characteristics: "Characteristics", abilities: "Abilities", total: "Total cost", disadvantages: "Disadvantages" };
const BUDGET = { uncounted: "Less, past limits", base: "Base points", experience: "Experience", left: "Unspent" };
const LONGEST_FIGURE = 18;

const Figures = ({ pairs, ...rest }) => html`<dl ...${rest}>
  ${pairs.map(([label, shown]) => html`<div><dt>${label}</dt><dd class=${shown?.length > LONGEST_FIGURE ? "wordy" : undefined}>${shown}</dd></div>`)}
</dl>`;

const Group = ({ title, rows }) => html`<section>
  <h2>${title}</h2><${Figures} pairs=${rows.map(({ label, shown }) => [label, shown])} />
</section>`;

function Head({ character, view, owner, blank }) {
  const kind = view.kind.id === "character" ? levelOf(character) : view.kind.name;
  const facts = [
    ...Object.entries(IN_THE_HEAD).map(([key, label]) => [label, character.about?.[key]]),
    ["Campaign", (activeCampaign() ?? character.campaign)?.name],
    ...(owner ? [["Belongs to", owner.name]] : []),
  ];
  return html`<header>
    <div>
      <p class="label">HERO System 4th Edition${blank || ` · ${kind}`}</p>
      <${owner ? "h2" : "h1"} dir="auto">${blank ? "Name" : nameOf(character)}<//>
    </div>
    <${Figures} pairs=${facts.filter(([, text]) => text || blank)} />
  </header>`;
}

function Story({ about = {}, blank }) {
  const told = Object.entries(about).filter(([key, text]) => !Object.hasOwn(IN_THE_HEAD, key) && (text || blank));
  return told.map(([key, text]) => html`<section class="paper-story">
    <h2>${key}</h2>${text.split("\n").map((line) => html`<p dir="auto">${line}</p>`)}
  </section>`);
}

export function Paper({ character, view, owner, portrait, blank }) {
  const { groups } = view.play;
  const isNarrow = ({ id }) => id === "rolls";
  const totals = Object.entries(view.kind.budgeted ? { ...SPENT, ...BUDGET } : SPENT)
    .filter(([key]) => key !== "uncounted" || view.totals.uncounted > 0)
    .map(([key, label]) => [label, view.totals[key]]);
  return html`<article class="paper ${blank ? "blank" : ""} ${owner ? "companion" : ""}">
    <${Head} ...${{ character, view, owner, blank }} />
    <div class="paper-top">
      <${Characteristics} view=${view} />
      <div class="paper-play">${groups.filter((each) => !isNarrow(each)).map(Group)}</div>
      <div class="paper-side">${portrait && html`<img src=${portrait} alt="Portrait" />`}${groups.filter(isNarrow).map(Group)}</div>
    </div>
    <${Figures} class="paper-totals" pairs=${totals} />
    <div class="paper-attacks"><${Attacks} attacks=${view.play.attacks} /></div>
    <div class="paper-lists">
      <${Entries} view=${view} blank=${blank} />
      <${Experience} log=${character.experience ?? []} />
      <${Problems} problems=${view.problems.filter(({ waived }) => !waived)} />
      <${Story} about=${character.about} blank=${blank} />
    </div>
  </article>`;
}
