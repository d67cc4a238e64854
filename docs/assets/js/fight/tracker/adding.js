// Brings combatants in: from the roster, the ready-mades, a shared link, or the core's own forms.
import { activeCampaign } from "../../campaigns/active.js";
import { withPlayState } from "../../characters/play/stored.js";
import { nameOf } from "../../characters/words.js";
import { callCore } from "../../core.js";
import { html, useEffect, useState } from "../../preact.js";
import { CHARACTER, listDocuments } from "../../store/documents.js";
import { readCharacterLink } from "../../store/links.js";
import { Chips, Control, Fields, valuesOf } from "../fields.js";
import { OfferButton } from "../offers.js";
import { Fault, openPanel, useAttempt, useSession } from "../panel.js";

const SOURCES = [["roster", "Your characters"], ["ready", "Ready-made"], ["link", "A link"]];
const ABOUT = [
  { name: "side", label: "Side", kind: "choice", choices: { Heroes: "Heroes", Villains: "Villains", "": "Neither" } },
  { name: "count", label: "How many", kind: "number", default: 1 },
  { name: "run_by_player", label: "Run by its player", kind: "flag", help: "Only its place in the order is kept." },
];

/** `load()` gives `{id, name, about, read()}` for each, where `read` gives the arguments of `join`. */
function Shelf({ load, empty, session, add }) {
  const [items, setItems] = useState();
  const [{ fault }, attempt] = useAttempt();
  useEffect(() => void attempt(async () => setItems(await load())), []);
  const present = (id) => session.view.combatants.filter((each) => each.character === id).length;
  return html`<${Fault} message=${fault} />
    ${items?.length === 0 && html`<p class="muted">${empty}</p>`}
    <div class="fight-picks">${items?.map((item) => html`<div key=${item.id}>
      <span><b dir="auto">${item.name}</b> <small>${item.about}</small></span>
      ${present(item.id) > 0 && html`<span class="badge">${present(item.id)} in</span>`}
      <button type="button" aria-label="Add ${item.name}" onClick=${() => add(item.read)}>Add</button>
    </div>`)}</div>`;
}

const withWounds = async (character) => ({ character, play: (await withPlayState(character))[1] });

const roster = async () =>
  (await listDocuments(CHARACTER)).map(({ document }) => ({ id: document.id, name: nameOf(document), read: () => withWounds(document) }));

const readyMades = async () =>
  (await callCore("list_ready_mades", {})).map(({ id, name, role }) => ({
    id: `ready-${id}`,
    name,
    about: role,
    read: async () => ({ character: await callCore("ready_made", { id: `ready-${id}`, which: id, campaign: activeCampaign() }) }),
  }));

function Link({ add }) {
  const [text, setText] = useState("");
  async function submit(event) {
    event.preventDefault();
    if (await add(async () => ({ character: await readCharacterLink(text) }))) setText("");
  }
  return html`<form onSubmit=${submit}>
    <${Control} field=${{ kind: "text", label: "A character’s share link" }} value=${text} onValue=${setText} />
    <button class="button">Add from the link</button>
  </form>`;
}

function Adding({ session, close }) {
  useSession(session);
  const [source, setSource] = useState("roster");
  const [values, setValues] = useState({});
  const [said, setSaid] = useState({});
  async function add(read) {
    try {
      const event = await session.act({ do: "join", ...valuesOf(ABOUT, values), ...(await read()) });
      setSaid({ text: event?.log[0]?.text });
      setValues((all) => ({ ...all, count: 1 }));
      return event;
    } catch (error) {
      setSaid({ fault: error.message });
    }
  }
  const forms = session.view.offers.filter((offer) => offer.group === "join");
  return html`<div class="fight-offers"><div class="buttons">${forms.map((offer) => html`<${OfferButton} ...${{ session, offer }} onDone=${close} />`)}</div></div>
    <h3 class="divider">From a sheet</h3>
    <${Fields} fields=${ABOUT} ...${{ values, setValues }} />
    <${Chips} label="Where from" choices=${SOURCES} isOn=${(id) => id === source} onPick=${setSource} />
    ${source === "roster" && html`<${Shelf} load=${roster} empty="There are no characters on this device yet." ...${{ session, add }} />`}
    ${source === "ready" && html`<${Shelf} load=${readyMades} ...${{ session, add }} />`}
    ${source === "link" && html`<${Link} add=${add} />`}
    <div class="fight-go">
      <div class="fight-said" role="status">${said.text}<${Fault} message=${said.fault} /></div>
      <button type="button" class="button primary" onClick=${() => close()}>Done</button>
    </div>`;
}

export const openAdding = (session) => openPanel("Add combatants", Adding, { session });
