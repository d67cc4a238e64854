import { activeCampaign } from "../../campaigns/active.js";
import { html } from "../../preact.js";
import { siteUrl } from "../../site.js";
import { Offers } from "../offers.js";
import { openPanel, report, useSession } from "../panel.js";
import { AwakeSwitch, DiceSwitch } from "../settings.js";
import { openAdding } from "./adding.js";

export const isMain = (offer) => ["start", "next"].includes(offer.action.do) && !offer.fields.length;

function Menu({ session, awake, close }) {
  useSession(session);
  function add() {
    close();
    openAdding(session);
  }
  return html`<label class="fight-field"><span>Name of the fight</span>
      <input maxlength="200" autocomplete="off" defaultValue=${session.document.name} onChange=${({ target }) => session.rename(target.value).catch(report)} />
    </label>
    <p>Rules: <a href=${siteUrl("campaigns/")}>${activeCampaign()?.name ?? "the book, superheroic"}</a></p>
    <${DiceSwitch} session=${session} />
    <${AwakeSwitch} awake=${awake} />
    <${Offers} session=${session} offers=${session.view.offers.filter((offer) => offer.group !== "join" && !isMain(offer))} onDone=${close} />
    <div class="fight-go">
      <a class="button" href=${siteUrl("fights/")}>All fights</a>
      <button type="button" class="button" onClick=${add}>Add combatants</button>
    </div>`;
}

export const openMenu = (session, awake) => openPanel("This fight", Menu, { session, awake });
