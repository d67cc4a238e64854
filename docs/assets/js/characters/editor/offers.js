// What the box offers to add: the typed line as it would be costed, things by name, and things of the player's own.
import { html, useEffect, useRef, useState } from "../../preact.js";
import { RuleLink } from "../../widgets/rule-link.js";
import { titleOf } from "../entry-list.js";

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

/** What is added by an action of its own, and not as a line. */
function actionOffers(query, section, { kind, everyman }) {
  const fits = (each) => (!section || each.section === section) && each.name.toLowerCase().includes(query.toLowerCase());
  return {
    companions: kind.companions.map(({ id, name, ...offer }) => (
      { ...offer, name: `New ${name}`, summary: "With a sheet of its own", action: { do: "add_companion", kind: id } }
    )).filter(fits),
    skillSets: everyman.map(({ id, name, rule }) => (
      { section: "skill", name: `Everyman Skills: ${name}`, rule, summary: "The whole free set", action: { do: "add_everyman", setting: id } }
    )).filter(fits),
  };
}

/** What the rules do not know can still go on the sheet, under the name that was typed. */
function ownOffers(query, section, holder, { kind }) {
  const custom = (name, disadvantage) => ({ name, summary: "At points that you set", entry: { custom: { name: query, disadvantage } } });
  return [
    query && section !== "disadvantage" && section !== "gear" && custom("Keep it as a custom entry", false),
    query && (!section || section === "disadvantage") && holder?.kind !== "framework" && custom("Keep it as a Disadvantage", true),
    (!section || section === "gear") && !holder && kind.sections.includes("gear")
      && { name: query ? "Keep it as gear" : "Other gear", summary: "With a weight that you set", entry: { gear: { name: query || "Gear" } } },
  ].filter(Boolean);
}

const actionFor = ({ text, entry, action }) => action ?? (entry ? { entry } : { text });

/** `onPick(action, opens)` hears of a choice, and whether its editor should open. `isRefused` says that the fault is already on show. */
export function Offers({ session, suggestions, query, section, holder, isRefused, onPick }) {
  const list = useRef();
  useEffect(() => void list.current?.scrollTo(0, 0), [suggestions]);
  if (!suggestions) return null;
  const { offers, trial, fault } = suggestions;
  const { companions = [], skillSets = [] } = holder ? {} : actionOffers(query, section, session.view);
  const own = trial ? [] : ownOffers(query, section, holder, session.view);
  const listed = query ? [...offers, ...skillSets] : [...skillSets, ...offers];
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
    ${fault && !isRefused && !offers.length && html`<li><p class="muted">${fault.message}</p></li>`}
    ${[...listed, ...companions, ...own].map(offer)}
  </ul>`;
}
