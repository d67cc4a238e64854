// What the box offers to add: the typed line as it would be costed, things by name, and things of the player's own.
import { html, useEffect, useRef, useState } from "../../preact.js";
import { titleOf } from "../entry-list.js";
import { RuleLink } from "../rule-link.js";

const MOST_SUGGESTED = 30;
const TRIAL = "trial";

/** Gives `{offers, trial, fault}` for what is `wanted`, or nothing. One question is out at a time, and only the latest is answered. */
export function useSuggestions(session, wanted) {
  const [found, setFound] = useState();
  const now = useRef({}).current;
  now.wanted = wanted && (wanted.query || wanted.section) ? JSON.stringify(wanted) : null;

  async function ask({ query, section, parent }) {
    const offers = await session.ask("sheet_offers", { query, section });
    if (!query) return { query, offers };
    const tried = await session.ask("apply_to_sheet", { action: { do: "add", id: TRIAL, text: query, parent } }).catch((fault) => ({ fault }));
    return { query, offers: offers.slice(0, MOST_SUGGESTED), trial: tried.view?.entries.find(({ id }) => id === TRIAL), fault: tried.fault };
  }
  async function follow() {
    now.busy = true;
    for (let asked; now.wanted && asked !== now.wanted; ) {
      asked = now.wanted;
      const reply = await ask(JSON.parse(asked)).catch((fault) => ({ offers: [], fault }));
      if (now.wanted) setFound(reply);
    }
    now.busy = false;
  }
  useEffect(() => void (now.wanted ? now.busy || follow() : setFound()), [now.wanted]);
  return now.wanted ? found : undefined;
}

/** Things that have no line to read, to list `first` and `last`. The last are named by whatever has been typed. */
function ownThings(query, section, holder, { kind }) {
  const custom = (disadvantage) => ({ custom: { name: query || "Custom entry", disadvantage } });
  const things = [
    { section: "power", name: "Custom entry", summary: "Anything else, at a cost that you set", entry: custom(false) },
    { section: "disadvantage", name: "Custom Disadvantage", summary: "At a value that you set", entry: custom(true) },
    { section: "gear", name: "Other gear", summary: "With a weight that you set", entry: { gear: { name: query || "Gear" } } },
  ];
  const companions = kind.companions.map(({ id, name, section, rule }) => (
    { section, name, rule, summary: "With a sheet of its own", action: { do: "add_companion", kind: id } }
  ));
  const isWanted = (each) => (!section || each.section === section) && each.name.toLowerCase().includes(query.toLowerCase());
  const listed = ["skill", "perk", "talent"].includes(section) ? "power" : section;
  return {
    first: holder ? [] : companions.filter(isWanted),
    last: things.filter((each) => (!listed || each.section === listed) && kind.sections.includes(each.section) && (!holder || each.entry.custom)),
  };
}

const actionFor = ({ text, entry, action }) => action ?? (entry ? { entry } : { text });

/** `onPick(action, opens)` hears of a choice, and whether its editor should open. */
export function Offers({ session, suggestions, query, section, holder, onPick }) {
  const list = useRef();
  useEffect(() => void list.current?.scrollTo(0, 0), [suggestions]);
  if (!suggestions) return null;
  const { offers, trial, fault } = suggestions;
  const own = ownThings(query, section, holder, session.view);
  const offer = (each) => html`<li>
    <button type="button" onClick=${() => onPick(actionFor(each), true)}><b>${each.name}</b> <small>${each.summary}</small></button>
    <${RuleLink} rule=${each.rule} class="icon-button" data-icon="rules" aria-label="Rule for ${each.name}" />
  </li>`;
  return html`<ul ref=${list} class="builder-offers" aria-label="Things to add">
    ${trial && html`<li class="builder-trial">
      <button type="button" onMouseDown=${(event) => event.preventDefault()} onClick=${() => onPick({ text: query })}>
        <strong>${trial.points}${trial.mark}</strong> <span><b>${titleOf(trial)}</b> ${trial.name && trial.text}</span>
      </button>
    </li>`}
    ${fault && !offers.length && html`<li><p class="muted">${fault.message}</p></li>`}
    ${[...own.first, ...offers, ...(trial ? [] : own.last)].map(offer)}
  </ul>`;
}
