// The one box that adds anything, in reach of a thumb, with undo and redo beside it.
import { isTouchScreen, usableIf } from "../../focus.js";
import { html, useEffect, useLayoutEffect, useRef, useState } from "../../preact.js";
import { Fault, report } from "../../widgets/faults.js";
import { titleOf } from "../entry-list.js";
import { Offers, useSuggestions } from "./offers.js";
import { addEntry, sectionsOf, targetIn } from "./sections.js";

const DRAFT = "adder";
const REFUSED = "refused";
const HOLDERS = { framework: "Add slots", package: "Fill it" };

/** `target` is null while the box is shut, or else `{section, parent}`: what is browsed, and what takes the new entry. */
export function Adder({ session, target, onTarget, onOpen }) {
  const [text, setText] = useState(session.drafts.get(DRAFT) ?? "");
  const [outcome, setOutcome] = useState({});
  const [refused, setRefused] = useState(session.drafts.get(REFUSED) ?? []);
  useLayoutEffect(() => session.drafts.set(REFUSED, refused), [refused]);
  const [dock, box, opener] = [useRef(), useRef(), useRef()];
  const holder = session.view.entries.find((each) => each.id === target?.parent);
  const { section } = target ?? {};
  const parent = holder?.id;
  const sections = sectionsOf(session.view);
  const suggestions = useSuggestions(session, target && { query: text.trim(), section, parent });

  function type(typed) {
    session.drafts.set(DRAFT, typed);
    setText(typed);
  }
  function shut() {
    if (isTouchScreen()) box.current.blur();
    opener.current = undefined;
    onTarget(null);
    setOutcome({});
  }
  function leave() {
    if (!isTouchScreen()) (opener.current ?? box.current).focus({ preventScroll: true });
    shut();
  }
  useEffect(() => {
    const away = (event) => event.composedPath().includes(dock.current) || event.target.closest(".builder-add") || shut();
    if (target) addEventListener("click", away);
    return () => removeEventListener("click", away);
  }, [Boolean(target)]);
  useLayoutEffect(() => {
    if (!target) return;
    if (!dock.current.contains(document.activeElement)) opener.current = document.activeElement;
    // Browsing on a phone needs the room that the keyboard would take.
    if (!isTouchScreen()) box.current.focus();
  }, [target]);
  useEffect(() => void dock.current.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest" }), [section]);

  async function add(action) {
    const added = await addEntry(session, parent ? { ...action, parent } : action);
    requestAnimationFrame(() => document.querySelector(`[data-entry="${added.entry?.id}"]`)?.scrollIntoView());
    return added;
  }

  /** The box is emptied at once for the next line. A line that is refused comes back to it, or waits above it. */
  async function submit(event) {
    event.preventDefault();
    const line = box.current.value.trim();
    if (!line) return;
    type((box.current.value = ""));
    try {
      setOutcome({ line, ...(await add({ text: line })) });
    } catch (error) {
      if (box.current?.value) return setRefused((lines) => [...lines, { line, message: error.message }]);
      type(line);
      setOutcome({ error });
    }
  }

  async function pick(action, opens) {
    const typed = text;
    try {
      const added = await add(action);
      if (box.current.value === typed) type("");
      setOutcome({ line: action.text, ...added });
      if (added.entry?.kind === "companion") return await session.open([...session.path, added.entry.id]);
      if (opens && added.entry) edit(added.entry);
      else if (opens) shut();
    } catch (error) {
      setOutcome({ error });
    }
  }
  function edit(entry) {
    shut();
    onOpen(entry);
  }
  function takeBack(item) {
    setRefused((lines) => [...lines.filter((each) => each !== item), ...(text.trim() ? [{ line: text, message: "Not added yet." }] : [])]);
    type(item.line);
    box.current.focus();
  }
  function onInput({ target: { value } }) {
    type(value);
    setOutcome({});
    if (!target) onTarget({});
  }

  /** The arrow keys go round the box and its offers. */
  function onKeyDown(event) {
    if (event.key === "Escape") return leave();
    const stops = [box.current, ...dock.current.querySelectorAll(".builder-offers button")];
    const [at, by] = [stops.indexOf(event.target), { ArrowDown: 1, ArrowUp: -1 }[event.key]];
    if (at < 0 || !by) return;
    event.preventDefault();
    stops.at((at + by) % stops.length).focus();
  }

  const added = session.view.entries.find((each) => each.id === outcome.entry?.id);
  const chip = ({ id, title }) => html`<button type="button" key=${id} aria-pressed=${id === section} onClick=${() => onTarget({ parent, section: id === section ? undefined : id })}>${title}</button>`;
  const step = (icon, label, can, act) => html`<button type="button" class="icon-button" data-icon=${icon} aria-label=${label} title=${label} ...${usableIf(can, () => act().catch(report))} />`;

  return html`<div ref=${dock} class="builder-dock" data-open=${Boolean(target)} onKeyDown=${onKeyDown}>
    ${target && html`<${Offers} onPick=${pick} query=${text.trim()} isRefused=${Boolean(outcome.error)} ...${{ session, suggestions, section, holder }} />`}
    <div role="status">
      ${target && added && html`<div class="builder-added">
        <p>Added <b>${titleOf(added)}</b> for ${added.points}${added.mark}. ${outcome.doubts.map((doubt) => html`<small>${doubt.text}</small>`)}</p>
        ${HOLDERS[added.kind] && html`<button type="button" class="builder-link" onClick=${() => onTarget(targetIn(added))}>${HOLDERS[added.kind]}</button>`}
        <button type="button" class="builder-link" onClick=${() => edit(added)}>Edit</button>
      </div>`}
      ${target && outcome.line && !outcome.entry && html`<div class="builder-added"><p>Set <b>${outcome.line}</b>.</p></div>`}
    </div>
    <${Fault} message=${outcome.error?.message} />
    ${refused.map((item) => html`<div class="builder-added" role="alert">
      <p><b>${item.line}</b> <small>${item.message}</small></p><button type="button" class="builder-link" onClick=${() => takeBack(item)}>Fix</button>
    </div>`)}
    ${target && html`<div class="builder-chips" role="group" aria-label="Browse">
      ${holder && html`<button type="button" class="builder-holder" aria-label="Stop adding to ${titleOf(holder)}" onClick=${() => onTarget({})}><span>In ${titleOf(holder)}</span> ×</button>`}
      ${holder?.kind !== "framework" && sections.map(chip)}
    </div>`}
    <form class="builder-dock-row" onSubmit=${submit}>
      ${target
        ? html`<button type="button" class="icon-button" data-icon="down" aria-label="Stop adding" onClick=${leave} />`
        : [step("undo", "Undo", session.canUndo, session.undo), step("redo", "Redo", session.canRedo, session.redo)]}
      <input
        key="box" ref=${box} aria-label="Add anything" placeholder=${sections.find(({ id }) => id === section)?.example ?? "Add anything…"} value=${text}
        autocomplete="off" autocapitalize="none" autocorrect="off" spellcheck=${false} enterkeyhint="enter"
        onInput=${onInput} onClick=${() => target || onTarget({})}
      />
      ${target && html`<button class="button primary" onMouseDown=${(event) => event.preventDefault()}>Add</button>`}
    </form>
  </div>`;
}
