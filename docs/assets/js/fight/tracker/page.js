// The tracker. A phone shows one of its three parts at a time, over a dock for the thumb.
import { html, useEffect, useState } from "../../preact.js";
import { Log } from "../log.js";
import { report, useSession } from "../panel.js";
import { useAwake } from "../settings.js";
import { fightName } from "../stored.js";
import { openAdding } from "./adding.js";
import { Bar } from "./bar.js";
import { openCombatant } from "./combatant.js";
import { Dock } from "./dock.js";
import { openMenu } from "./menu.js";
import { Grid, Rows } from "./rows.js";

const PARTS = { rows: "Combatants", grid: "Turn", log: "Log" };

function useUndoKeys(session) {
  useEffect(() => {
    function press(event) {
      const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
      if ((key !== "z" && key !== "y") || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      (key === "y" || event.shiftKey ? session.redo() : session.undo()).catch(report);
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [session]);
}

export function Tracker({ session }) {
  useSession(session);
  useUndoKeys(session);
  const awake = useAwake();
  const [shown, setShown] = useState("rows");
  const { view } = session;
  const name = fightName(session.document);
  useEffect(() => void (document.title = `${name} · Segment Twelve`), [name]);
  const part = (id, children) => html`<section class="tracker-part" data-part=${id} data-shown=${id === shown} aria-label=${PARTS[id]}>${children}</section>`;
  return html`<div class="tracker-page" aria-busy=${session.busy} data-step=${session.document.at}>
    <header>
      <${Bar} session=${session} onMenu=${() => openMenu(session, awake)} />
      <nav aria-label="Parts of the tracker">
        ${Object.entries(PARTS).map(([id, label]) => html`<button type="button" aria-pressed=${id === shown} onClick=${() => setShown(id)}>${label}</button>`)}
      </nav>
    </header>
    ${part("rows", html`<${Rows} view=${view} onPick=${(each) => openCombatant(session, each)} />
      ${!view.combatants.length && html`<p class="muted">Nobody is here yet. Add your characters, ready-mades, a shared link, or a whole squad from one line.</p>`}
      <button type="button" class="button tracker-add" onClick=${() => openAdding(session)}>Add combatants</button>`)}
    ${part("grid", html`<${Grid} view=${view} />`)}
    ${part("log", html`<${Log} session=${session} />`)}
    <${Dock} session=${session} />
  </div>`;
}
