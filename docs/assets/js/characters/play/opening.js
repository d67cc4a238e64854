// Plays a character as a fight of one. That fight holds the log, and every step of it is copied to the play state.
import { activeCampaign } from "../../campaigns/active.js";
import { callCore } from "../../core.js";
import { openFight } from "../../fight/session.js";
import { newFight } from "../../fight/stored.js";
import { eraseDocument, ownedId, putDocument } from "../../store/documents.js";
import { report } from "../../widgets/faults.js";
import { ownedRecord } from "./stored.js";

const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const whoIn = (state) => Object.keys(state.combatants)[0];
const playStateOf = (state) => callCore("play_state", { state, who: whoIn(state) });

/** The stored fight, begun again from the play state if that or the build has changed since. */
async function fightFor(character) {
  const [fight, saved] = await Promise.all(["fight", "play"].map((kind) => ownedRecord(character.id, kind)));
  const reached = fight && (await playStateOf(fight.document.state));
  // The app may have closed between storing a step and copying it.
  const play = saved && !(fight?.savedAt > saved.savedAt) ? saved.document : reached;
  const { state } = await callCore("apply_to_fight", { state: {}, action: { do: "join", character, play }, campaign: activeCampaign() });
  // A backup's copy of a character has a new id, but its fight still names the old one.
  if (play?.owner === character.id && !same(play, saved?.document)) await putDocument(play);
  if (fight && same(play, reached) && same(state.sheets, fight.document.state.sheets)) return fight.document;
  const begun = newFight({ id: ownedId(character.id, "fight"), owner: character.id, name: character.name ?? "", state });
  await eraseDocument(begun.id);
  await putDocument(begun);
  return begun;
}

export async function openPlay(character, signal) {
  const { id, state } = await fightFor(character);
  const session = await openFight(id, { focus: whoIn(state) }, signal);
  let copied = session.document.state;
  session.listen(() => {
    if (session.document.state === copied) return;
    copied = session.document.state;
    playStateOf(copied).then(putDocument).catch(report);
  });
  return session;
}

/** Forgets wounds, spending, settings and the log. */
export async function forgetPlay(owner) {
  for (const kind of ["fight", "play"]) await eraseDocument(ownedId(owner, kind));
}
