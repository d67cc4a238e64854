// The parts of the editor where a GM writes: changed figures, added maneuvers and notes.
import { TextField } from "../characters/editor/fields.js";
import { callCore } from "../core.js";
import { html, useEffect, useRef, useState } from "../preact.js";
import { Fault, report } from "../widgets/faults.js";
import { RuleLink, Setting } from "./setting.js";

const MOST_RULES_OFFERED = 8;

const Finder = ({ label, example, query, onQuery }) => html`<label class="campaign-finder">
  <span class="power-label">${label}</span>
  <input type="search" value=${query} placeholder=${example} autocomplete="off" onInput=${({ target }) => onQuery(target.value)} />
</label>`;

export function Figures({ document, figures, edit, index }) {
  const [query, setQuery] = useState("");
  const [found, setFound] = useState();
  const wanted = query.trim();
  useEffect(() => {
    if (!wanted) return setFound();
    let isLatest = true;
    callCore("changeable_figures", { query: wanted, campaign: { options: document.options } }).then((settings) => isLatest && setFound(settings), report);
    return () => (isLatest = false);
  }, [wanted, document]);
  // A figure keeps its box when it goes back to the book's, which happens in the middle of retyping it.
  const [listed] = useState(new Map());
  for (const each of figures) listed.set(each.key, each);
  const asNow = (each) => figures.find(({ key }) => key === each.key) ?? (each.changed && listed.has(each.key) ? { ...each, value: each.default, changed: false } : each);
  const shown = (found ?? [...listed.values()]).map(asNow);
  return html`
    <${Finder} label="Find a cost or a maneuver" example="Haymaker, Flight, DEX" query=${query} onQuery=${setQuery} />
    ${found?.length === 0 && html`<p class="muted">Nothing of that name has a figure that can be changed.</p>`}
    <ul class="campaign-settings">${shown.map((setting) => html`<${Setting} key=${setting.key} ...${{ setting, edit, index }} />`)}</ul>`;
}

export function Maneuvers({ maneuvers, edit }) {
  const [fault, setFault] = useState();
  const [earlier] = useState(maneuvers.map(({ id }) => id));
  const adder = useRef();
  function add(event) {
    event.preventDefault();
    const form = event.target;
    edit({ do: "add_maneuver", name: form.elements.maneuver.value }).then(() => setFault(form.reset()), (error) => setFault(error.message));
  }
  function remove(id, name) {
    if (!confirm(`Remove ${name}? This cannot be undone.`)) return;
    adder.current.focus();
    edit({ do: "remove_maneuver", id }).catch(report);
  }
  return html`
    <form class="campaign-adder" onSubmit=${add}>
      <label class="campaign-finder"><span class="power-label">New maneuver's name</span><input name="maneuver" required autocomplete="off" /></label>
      <button ref=${adder} class="button">Add</button>
    </form>
    <${Fault} message=${fault} />
    ${maneuvers.map(({ id, name, settings }) => html`<details key=${id} class="campaign-maneuver" open=${!earlier.includes(id)}>
      <summary dir="auto">${name}</summary>
      <ul class="campaign-settings">${settings.map((setting) => html`<${Setting} key=${setting.key} ...${{ setting, edit }} />`)}</ul>
      <button type="button" class="button" onClick=${() => remove(id, name)}>Remove this maneuver</button>
    </details>`)}`;
}

export function Notes({ notes, edit, index }) {
  const [query, setQuery] = useState("");
  // A note keeps its box while it is empty, so that it can be retyped.
  const [opened, setOpened] = useState(notes.map(({ rule }) => rule));
  const texts = new Map(notes.map(({ rule, text }) => [rule, text]));
  const rules = [...new Set([...opened, ...texts.keys()])];
  const wanted = query.trim().toLowerCase();
  const offered = Object.entries(wanted ? index.rules : {})
    .filter(([, { title }]) => title.toLowerCase().includes(wanted))
    .sort(([, one], [, other]) => one.title.length - other.title.length)
    .slice(0, MOST_RULES_OFFERED);
  // The note that was asked for last stands first.
  const list = useRef();
  const [asked, setAsked] = useState(0);
  useEffect(() => void (asked && list.current.querySelector("textarea").focus()), [asked]);
  function open(rule) {
    setOpened([rule, ...opened]);
    setAsked(asked + 1);
    setQuery("");
  }
  return html`
    <${Finder} label="Find a rule to write on" example="Knockback" query=${query} onQuery=${setQuery} />
    ${wanted && !offered.length && html`<p class="muted">No rule has that in its title.</p>`}
    <div class="buttons">${offered.map(([rule, { title }]) => html`<button type="button" key=${rule} class="tool-chip" onClick=${() => open(rule)}>${title}</button>`)}</div>
    <ul ref=${list} class="campaign-settings">${rules.map((rule) => html`<li key=${rule} class="campaign-setting">
      <${TextField} long dir="auto" label="Note on ${index.rules[rule]?.title ?? rule}" value=${texts.get(rule)} onValue=${(text) => edit({ do: "note", rule, text })} />
      <${RuleLink} rule=${rule} index=${index} />
    </li>`)}</ul>`;
}
