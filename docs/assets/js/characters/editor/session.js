// One open character: its document, what the core makes of it, and the steps that undo retraces.
import { activeCampaign } from "../../campaigns/active.js";
import { callCore } from "../../core.js";
import { newQueue } from "../../queue.js";
import { draftsOf } from "./drafts.js";

const MOST_UNDONE = 200;

// Kept between pages, so that reading a rule does not cost the undo history.
const memories = new Map();

export class Session {
  #inTurn = newQueue();
  #memory;
  #save;
  #run;

  /** `save(document)` hears of every change; without it the sheet is read-only. `onShow()` follows each new view. */
  constructor({ document, path = [], save, onShow }) {
    Object.assign(this, { document, path, onShow, readOnly: !save, drafts: draftsOf(document.id) });
    this.#save = save;
    const kept = save && memories.get(document.id);
    this.#memory = kept && JSON.stringify(kept.document) === JSON.stringify(document) ? kept : { past: [], future: [] };
    if (save) memories.set(document.id, this.#memory);
  }

  get canUndo() {
    return this.#memory.past.length > 0;
  }

  get canRedo() {
    return this.#memory.future.length > 0;
  }

  /** The documents from the character itself down to the one that is shown. */
  get trail() {
    const trail = [this.shown.document];
    for (const id of this.shown.path) trail.push(trail.at(-1).entries.find((each) => each.id === id).companion);
    return trail;
  }

  get sheet() {
    return this.trail.at(-1);
  }

  get view() {
    return this.shown.view;
  }

  /** Asks the core a question about the sheet, once every edit before it is made. */
  ask(method, args) {
    return this.#inTurn(() => callCore(method, { document: this.document, path: this.path, campaign: activeCampaign(), ...args }));
  }

  /**
   * Makes an edit and gives the core's reply. Edits wait their turn, so that quick taps all count:
   * an `action` that depends on the sheet is a function, called when its turn comes.
   * Edits in a row with the same `run`, such as the letters of a name, undo as one.
   */
  edit(action, run) {
    const { path } = this;
    return this.#inTurn(async () => {
      let document, reply;
      do {
        ({ document } = this);
        reply = await callCore("apply_to_sheet", { document, path, campaign: activeCampaign(), action: typeof action === "function" ? action() : action });
      } while (document !== this.document); // Another tab changed it meanwhile.
      if (JSON.stringify(reply.document) === JSON.stringify(document)) return reply;
      const memory = this.#memory;
      if (!run || run !== this.#run) memory.past = [...memory.past.slice(1 - MOST_UNDONE), { document, path }];
      memory.future = [];
      this.#run = run;
      this.#keep(reply.document);
      this.#show(reply, path);
      return reply;
    });
  }

  undo = () => this.#retrace("past", "future");

  redo = () => this.#retrace("future", "past");

  /** Shows the companion that `path` leads to, or the character itself if it has gone. */
  open(path = this.path) {
    const look = async (at) => this.#show(await callCore("apply_to_sheet", { document: this.document, path: at, campaign: activeCampaign() }), at);
    return this.#inTurn(() => look(path).catch((error) => (path.length && error.kind === "input" ? look([]) : Promise.reject(error))));
  }

  /** Takes on another tab's changes. Undoing past them would wipe them out, so the history ends here. */
  adopt(document) {
    this.document = document;
    Object.assign(this.#memory, { document, past: [], future: [] });
    this.#run = undefined;
    return this.open();
  }

  #retrace(from, to) {
    return this.#inTurn(async () => {
      const memory = this.#memory;
      const step = memory[from].at(-1);
      if (!step) return;
      const reply = await callCore("apply_to_sheet", { ...step, campaign: activeCampaign() });
      if (memory[from].pop() !== step) return;
      memory[to].push({ document: this.document, path: step.path });
      this.#run = undefined;
      this.#keep(step.document);
      this.#show(reply, step.path);
    });
  }

  #keep(document) {
    this.document = this.#memory.document = document;
    this.#save(document);
  }

  #show({ document, view }, path) {
    this.path = path;
    this.shown = { document, view, path };
    this.onShow();
  }
}
