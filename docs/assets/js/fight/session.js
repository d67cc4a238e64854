// An open fight. Steps run one at a time, and each is stored before it is shown.
import { activeCampaign, onCampaignChange } from "../campaigns/active.js";
import { callCore } from "../core.js";
import { loadDocument, onDocumentChange, StoreError } from "../store/documents.js";
import { readEvents, storeStep } from "../store/log.js";
import { recall, remember } from "../stored.js";
import { askQuestion, askToInsist, ROLL_FOR_ME } from "./asking.js";
import { report } from "./panel.js";
import { FIGHT } from "./stored.js";

const PAGE = 20;

class Session {
  /** What the core last gave to draw. */
  view;
  /** The combatant whom the view describes in full, or null for the one acting. */
  focus = null;
  /** The last events in effect, oldest first, each `{number, value}`. */
  recent = [];
  canRedo = false;

  #record;
  #listeners = new Set();
  #queue = Promise.resolve();
  #waiting = 0;

  get document() {
    return this.#record.document;
  }
  get canUndo() {
    return this.document.at > 0;
  }
  get busy() {
    return this.#waiting > 0;
  }
  get realDice() {
    return recall("real-dice", false);
  }

  useRealDice(wanted) {
    remember("real-dice", wanted);
    this.#tell();
  }

  /** Returns a function that stops the listening. */
  listen(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Calls a method of the core that takes the state and the campaign. */
  call(method, args) {
    return callCore(method, { state: this.document.state, campaign: activeCampaign(), ...args });
  }

  /** Resolves to the event, or to nothing if the user backed out of a question or a refusal. Rejects on bad input. */
  act(action) {
    return this.#inTurn(async () => {
      const reply = await this.#settle({ ...action, real_dice: this.realDice });
      if (reply) await this.#store(reply, this.document.at + 1);
      return reply?.event;
    });
  }

  undo() {
    return this.#replay(true);
  }

  redo() {
    return this.#replay(false);
  }

  look(focus = this.focus) {
    return this.#inTurn(async () => {
      this.focus = focus;
      this.view = (await this.call("apply_to_fight", { focus })).view;
    });
  }

  rename(name) {
    return this.#inTurn(async () => void (this.#record = await storeStep({ ...this.document, name }, this.#record.revision)));
  }

  /** Adds older events to `recent`, until the next step. */
  readEarlier() {
    return this.#inTurn(() => this.#readLog(this.recent.length + 5 * PAGE));
  }

  /** Follows what is stored, if it is newer than what is shown. */
  adopt(record) {
    return this.#inTurn(async () => {
      if (record.revision <= this.#record?.revision) return;
      this.view = (await callCore("apply_to_fight", { state: record.document.state, campaign: activeCampaign(), focus: this.focus })).view;
      this.#record = record;
      await this.#readLog();
    });
  }

  #inTurn(work) {
    this.#waiting += 1;
    const done = this.#queue.then(work).finally(() => {
      this.#waiting -= 1;
      this.#tell();
    });
    this.#queue = done.catch(() => {});
    this.#tell();
    return done;
  }

  #tell() {
    for (const listener of this.#listeners) listener();
  }

  /** Sends the action until the core has all that it needs. A bad answer is asked for again. */
  async #settle(first) {
    let action = first;
    let question, given;
    for (;;) {
      let reply, fault;
      try {
        reply = await this.call("apply_to_fight", { action, focus: this.focus });
      } catch (error) {
        if (error.kind !== "input" || !question || error.field !== question.name) throw error;
        fault = error.message;
        reply = { question, answers: given };
      }
      if (reply.event) return reply;
      ({ question, answers: given } = reply);
      const answer = await (question ? askQuestion(question, fault) : askToInsist(reply.refusal));
      if (answer === undefined) return;
      if (!question) action = { ...action, answers: given, forced: true };
      else if (answer === ROLL_FOR_ME) action = { ...action, answers: given, real_dice: false };
      else action = { ...action, answers: { ...given, [question.name]: answer } };
    }
  }

  #replay(backwards) {
    return this.#inTurn(async () => {
      const { id, at } = this.document;
      const number = backwards ? at : at + 1;
      const [row] = await readEvents(id, number, number);
      if (!row) return;
      const reply = await this.call("replay_fight", { made: [row.value.changes], backwards, focus: this.focus });
      await this.#store(reply, backwards ? at - 1 : number);
    });
  }

  async #store({ state, event, view }, at) {
    this.#record = await storeStep({ ...this.document, state, at }, this.#record.revision, event);
    await this.#readLog();
    this.view = view;
  }

  async #readLog(count = PAGE) {
    const { id, at } = this.document;
    const rows = await readEvents(id, Math.max(1, at - count + 1), at + 1);
    this.recent = rows.filter((row) => row.number <= at);
    this.canRedo = rows.length > this.recent.length;
  }
}

/** Opens a stored fight, which follows other tabs and the campaign until `signal` aborts. `onChange()` is the cue to draw. */
export async function openFight(id, { focus = null, onChange } = {}, signal = undefined) {
  const record = await loadDocument(id);
  if (record.document.format !== FIGHT) throw new StoreError("missing", "That is not a fight.");
  if (record.document.version > 1) throw new StoreError("input", "A newer release saved this fight. Update the app to open it.");
  const session = new Session();
  session.focus = focus;
  await session.adopt(record);
  if (onChange) session.listen(() => signal?.aborted || onChange());
  onDocumentChange(id, (latest) => session.adopt(latest).catch(report), signal);
  onCampaignChange(() => session.look().catch(report), signal);
  return session;
}
