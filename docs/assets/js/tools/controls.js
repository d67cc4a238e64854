// Reads and writes each kind of control as the text that a link carries.
// A value that the control does not offer is added to it as a stray, so that a bad link is never silently changed.
import { element } from "../dom.js";
import { negated } from "../keyboard.js";

const typed = {
  read: ([input]) => input.value,
  write([input], value) {
    if (input.value !== value && (value || input.value.trim())) input.value = value;
  },
};

const flag = {
  read: ([box]) => String(box.checked),
  write([box], value, field) {
    const shown = value || field.dataset.default;
    box.checked = shown === "true";
    box.indeterminate = shown !== "true" && shown !== "false";
  },
};

const choice = {
  read: ([select]) => select.value,
  write([select], value, field) {
    const shown = value || (field.dataset.default ?? "");
    dropStrays(field, [shown]);
    if (![...select.options].some((option) => option.value === shown)) {
      select.append(element("option", { value: shown, "data-stray": shown }, shown));
    }
    select.value = shown;
  },
};

const several = {
  // A lone comma is the empty list, where an empty value would mean the default.
  read: (boxes, field) => boxes.filter((box) => box.checked).map((box) => box.value).join(",") || (field.dataset.default ? "," : ""),
  write(boxes, value, field) {
    const items = (value || (field.dataset.default ?? "")).split(",").filter(Boolean);
    dropStrays(field, items);
    for (const box of boxes) box.checked = items.includes(box.value);
    for (const item of items.filter((each) => !boxes.some((box) => box.value === each))) {
      const box = element("input", { type: "checkbox", value: item, checked: true });
      field.querySelector("fieldset").append(element("label", { class: "tool-chip", "data-stray": item }, box, item));
    }
  },
};

function dropStrays(field, kept) {
  for (const stray of field.querySelectorAll("[data-stray]")) if (!kept.includes(stray.dataset.stray)) stray.remove();
}

const KINDS = { number: typed, text: typed, lines: typed, flag, choice, several };

export const inputsOf = (field) => [...field.querySelectorAll("input, select, textarea")];

/** The field's text; empty where a tick or a choice is back at its default. */
export function readControl(field) {
  const kind = KINDS[field.dataset.control];
  const value = kind.read(inputsOf(field), field);
  return kind !== typed && value === field.dataset.default ? "" : value;
}

export function writeControl(field, value) {
  KINDS[field.dataset.control].write(inputsOf(field), value, field);
}

/** Offers the choices that a campaign adds, as `{id, name}`, in place of any added before. */
export function offerChoices(field, choices) {
  const offered = JSON.stringify(choices);
  if (offered === (field.dataset.offered ?? "[]")) return;
  field.dataset.offered = offered;
  for (const old of field.querySelectorAll("[data-added], [data-stray]")) old.remove();
  const chip = ({ id, name }) => element("label", { class: "tool-chip", "data-added": id }, element("input", { type: "checkbox", value: id }), name);
  const option = ({ id, name }) => element("option", { value: id }, name);
  if (field.dataset.control === "several") field.querySelector("fieldset").append(...choices.map(chip));
  else if (choices.length) field.querySelector("select").append(element("optgroup", { label: "This campaign", "data-added": "all" }, ...choices.map(option)));
}

/** Adds − and +, and where the range goes below zero a ±, since a phone's number pad has no minus. */
export function addStepper(field, label) {
  const [input] = inputsOf(field);
  const [low, high] = field.dataset.range.split(" ").map(Number);
  const button = (name, sign, text, change) =>
    element(
      "button",
      {
        type: "button",
        class: `tool-${name}`,
        tabindex: -1,
        "aria-label": `${text} ${label}`,
        onmousedown: (event) => event.preventDefault(), // Neither opens nor closes the keyboard.
        onclick() {
          input.value = change();
          input.dispatchEvent(new Event("input", { bubbles: true }));
        },
      },
      sign,
    );
  const step = (by) => {
    const from = parseFloat((input.value || input.placeholder).replaceAll(",", "")) || 0;
    return Math.min(high, Math.max(low, Number((from + by).toFixed(6))));
  };
  field.append(button("less", "−", "Lower", () => step(-1)), button("more", "+", "Raise", () => step(1)));
  if (low < 0) field.append(button("sign", "±", "Change the sign of", () => negated(input.value)));
  input.addEventListener("focus", () => input.select());
  input.addEventListener("keydown", (event) => {
    const arrow = { ArrowUp: ".tool-more", ArrowDown: ".tool-less" }[event.key];
    if (!arrow) return;
    event.preventDefault();
    field.querySelector(arrow).click();
  });
}
