// Adds pickers to the framework tool's text: the head, then a card for each slot.
import { Choice, Controls, Refusal } from "../powers/controls.js";
import { PowerEditor } from "../powers/editor.js";
import { Modifiers } from "../powers/pickers.js";
import { editorFor } from "../powers/tool-field.js";
import { html, useState } from "../preact.js";
import { Fault } from "../widgets/faults.js";
import { useFrameworkEditing } from "./editing.js";

/** Keeps its own copy of the line while it is open, so that typing never waits for the core. */
function SlotEditor({ slot, at, title, editing, options }) {
  const [line, setLine] = useState(slot.power);
  function onLine(value) {
    setLine(value);
    editing.send({ do: "set", at: [...at, "power"], value });
  }
  const fixed = { kind: "flag", at: [...at, "fixed"], label: "Fixed slot (ultra)", value: slot.fixed };
  return html`<div class="power-inside">
    ${slot.fixed !== null && html`<${Controls} controls=${[fixed]} editing=${editing} />`}
    <${PowerEditor} label=${title} ...${{ line, onLine, options }} />
  </div>`;
}

function Slot({ slot, place, isOpen, onOpen, editing, options }) {
  const at = ["slots", place];
  const title = `Slot ${place + 1}`;
  function remove() {
    onOpen(null);
    editing.send({ do: "remove", at });
  }
  return html`<li class="power-modifier framework-slot">
    <div class="power-head">
      <button type="button" class="power-summary" aria-expanded=${isOpen} onClick=${() => onOpen(isOpen ? null : place)}>
        <span>${slot.power || title}${slot.active !== null && html`<small>${slot.active} Active</small>`}</span> <b>${slot.cost}</b>
      </button>
      <button type="button" class="icon-button" data-icon="close" aria-label="Remove ${title}" onClick=${remove} />
    </div>
    ${isOpen && html`<${SlotEditor} key=${editing.typed} ...${{ slot, at, title, editing, options }} />`}
    ${slot.warnings.map((text) => html`<p class="tool-note warning">${text}</p>`)}
  </li>`;
}

function FrameworkPickers(props) {
  const editing = useFrameworkEditing(props);
  const [open, setOpen] = useState(null);
  const { form, reply, failure } = editing;
  if (!form) return null;
  const adder = { at: ["slots"], label: "Add a slot", value: "", choices: form.powers, optional: true };
  function add({ at, value }) {
    setOpen(form.slots.length);
    editing.send({ do: "add", at, value });
  }
  const draw = (slot, place) => html`<${Slot} key=${place} isOpen=${open === place} onOpen=${setOpen} options=${props.options} ...${{ slot, place, editing }} />`;
  return html`
    <${Fault} message=${failure?.message} />
    <div class="power-pickers"><div inert=${!reply.form}>
      <div role="group" aria-label="The whole framework">
        <${Controls} controls=${form.controls} editing=${editing} />
        <span class="power-label">On the whole</span>
        <${Modifiers} list=${form.modifiers} editing=${editing} />
      </div>
      <span class="power-label" hidden=${!form.slots.length}>Slots</span>
      <ul class="power-modifiers" aria-label="Slots" hidden=${!form.slots.length}>${form.slots.map(draw)}</ul>
      <div class="power-control"><${Choice} control=${adder} send=${add} /><${Refusal} at=${adder.at} editing=${editing} /></div>
    </div></div>
  `;
}

/** Returns the function that redraws the pickers from the form's values. */
export function attach(field, signal) {
  const { place, redraw } = editorFor(field.querySelector("textarea"), FrameworkPickers, {}, signal);
  field.before(place);
  return redraw;
}
