// What a form holds, and the life of its dice: a roll is made on request, then kept until an edit voids it.

export class Draft {
  /** Dice may fall in the next answer, as they do when a link opens. */
  #asked = true;
  /** An edit has left dice open that must wait for the Roll button. */
  #held = true;

  /** `rolledFor` maps each field that the tool can roll to the fields whose change voids that roll. */
  constructor(values, rolledFor) {
    this.values = values;
    this.rolledFor = rolledFor;
    /** The fields that hold the tool's own dice, or a link's, rather than dice typed here. */
    this.pinned = new Set(this.#filledDice());
    this.edited = false;
    this.waiting = false;
  }

  get hasDice() {
    return this.#filledDice().length > 0;
  }

  #filledDice() {
    return [...this.rolledFor.keys()].filter((name) => this.values.has(name));
  }

  edit(name, value) {
    if (value === "") this.values.delete(name);
    else this.values.set(name, value);
    this.pinned.delete(name);
    this.edited = true;
    this.#asked = false;
    this.#held ||= this.rolledFor.has(name);
    this.#voidRollsFor(name);
  }

  #voidRollsFor(changed) {
    for (const name of this.pinned) if (this.rolledFor.get(name).includes(changed)) this.#void(name);
  }

  #void(name) {
    this.values.delete(name);
    this.pinned.delete(name);
    this.#held = true;
    this.#voidRollsFor(name);
  }

  /** Drops pinned dice that an edit has made wrong. True if there were any. */
  dropFaultyDice(errors) {
    const faulty = this.edited ? [...this.pinned].filter((name) => Object.hasOwn(errors, name)) : [];
    for (const name of faulty) this.#void(name);
    return faulty.length > 0;
  }

  /** Asks for the dice that are missing, or if none are, for all of them afresh. */
  roll(button) {
    if (!this.waiting) for (const name of this.#filledDice()) this.#void(name);
    if (button) this.values.set(button, "true");
    this.#asked = true;
  }

  /** Starts again from a preset, in the same campaign. */
  restart(preset) {
    this.values = new Map([...[...this.values].filter(([name]) => name.startsWith("opt.")), ...preset]);
    this.pinned.clear();
  }

  /** Takes in the core's reply. Returns the result to show, or null if it is faulty or rests on unasked dice. */
  accept({ args, view }) {
    const rolled = Object.entries(view?.rolled ?? {});
    this.values = new Map(Object.entries(args));
    this.waiting = rolled.length > 0 && this.#held && !this.#asked;
    this.#asked = false;
    if (!view || this.waiting) return null;
    this.#held = false;
    for (const [name, value] of rolled) {
      this.values.set(name, value);
      this.pinned.add(name);
    }
    return view;
  }
}
