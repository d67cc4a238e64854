// The form that the build rendered: shows values and errors, and folds away what is not in use.
import { element } from "../dom.js";
import { addStepper, inputsOf, offerChoices, readControl, writeControl } from "./controls.js";

let fieldsMade = 0;

const labelOf = (field) => field.querySelector("legend, label > span").textContent;

export class Form {
  #editors = [];

  /** `onEdit(name, text)` hears of every change that the user makes. */
  constructor(form, onEdit) {
    this.fields = new Map([...form.querySelectorAll("[data-field]")].map((field) => [field.dataset.field, field]));
    this.groups = [...form.querySelectorAll(".tool-group")];
    for (const field of this.fields.values()) {
      const id = `field-${++fieldsMade}`;
      const help = field.querySelector("small");
      if (help) help.id = `${id}-help`;
      field.append(element("p", { class: "tool-error", id: `${id}-error`, hidden: true }));
      for (const input of inputsOf(field)) input.setAttribute("aria-describedby", `${id}-error${help ? ` ${help.id}` : ""}`);
      if (field.dataset.control === "number") addStepper(field, labelOf(field));
      field.addEventListener("input", () => onEdit(field.dataset.field, readControl(field)));
    }
    for (const group of this.groups) group.firstElementChild.append(element("span", { class: "badge", hidden: true }));
  }

  /** Loads the pickers of each field that has an `editor`. Until they come, or if they cannot, its text still works. */
  addEditors(draft, signal) {
    for (const field of this.fields.values()) {
      if (!field.dataset.editor) continue;
      import(`../${field.dataset.editor}/field.js`).then(({ attach }) => {
        if (signal.aborted) return;
        this.#editors.push(attach(field, signal));
        this.show(draft);
      }, console.warn);
    }
  }

  /** What was entered before the script arrived, as `[name, text]`. */
  get entered() {
    return [...this.fields].map(([name, field]) => [name, readControl(field)]).filter(([, text]) => text);
  }

  get rolledFor() {
    const rolled = [...this.fields].filter(([, field]) => "rolledFor" in field.dataset);
    return new Map(rolled.map(([name, field]) => [name, field.dataset.rolledFor.split(" ")]));
  }

  /** With `unfold`, opens each group that holds a value. Dice that the result already draws do not count. */
  show({ values, pinned }, unfold = false) {
    for (const [name, field] of this.fields) {
      writeControl(field, values.get(name) ?? "");
      field.hidden = !values.has(name) && !this.#applies(field, values) && !field.contains(document.activeElement);
    }
    for (const showEditor of this.#editors) showEditor(values);
    const isSet = ({ dataset }) => values.has(dataset.field) && !pinned.has(dataset.field) && values.get(dataset.field) !== dataset.default;
    for (const group of this.groups) {
      const fields = [...group.querySelectorAll("[data-field]")];
      const count = fields.filter(isSet).length;
      Object.assign(group.querySelector("summary .badge"), { textContent: `${count} set`, hidden: !count });
      group.hidden = fields.every((field) => field.hidden);
      if (unfold && count) group.open = true;
    }
  }

  offer(choices) {
    for (const [name, field] of this.fields) offerChoices(field, choices[name] ?? []);
  }

  #applies(field, values) {
    const wanted = new URLSearchParams(field.dataset.shownWhen);
    return [...wanted.keys()].every((name) => {
      const held = values.get(name) ?? this.fields.get(name).dataset.default ?? "";
      return held.split(",").some((each) => wanted.getAll(name).includes(each));
    });
  }

  showErrors(errors) {
    for (const [name, field] of this.fields) {
      const message = errors[name];
      Object.assign(field.querySelector(".tool-error"), { textContent: message ?? "", hidden: !message });
      for (const input of inputsOf(field)) input.ariaInvalid = message ? "true" : null;
      if (!message) continue;
      field.hidden = false;
      const group = field.closest(".tool-group");
      if (group) Object.assign(group, { open: true, hidden: false });
    }
  }

  /** What to say in place of a result: a button that leads to the field at fault, or else the fault itself. */
  pointTo(name, message) {
    const field = this.fields.get(name);
    if (!field) return element("p", { class: "tool-error" }, message);
    const onclick = () => {
      inputsOf(field)[0].focus();
      field.scrollIntoView({ block: "center" });
    };
    return element("button", { type: "button", class: "tool-pointer", onclick }, `Check “${labelOf(field)}”`);
  }
}
