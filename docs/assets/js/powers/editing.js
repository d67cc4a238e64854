// Keeps a Power's line and its pickers in step, by asking the core about every change to either.
import { callCore } from "../core.js";
import { useLayoutEffect, useRef, useState } from "../preact.js";

const editPower = (args) => callCore("edit_power", args);

/**
 * Gives `reply` (the core's latest), `form` (the latest that could be read), `failure`,
 * `send(edit)` and `offers(at, kind)`. Edits wait their turn, so that quick taps all count.
 * `call` stands in for `edit_power`, for a line that is no Power.
 */
export function useEditing({ line, onLine, options = {}, call = editPower }) {
  const [state, setState] = useState({});
  const now = useRef({ queue: Promise.resolve() }).current;
  Object.assign(now, { onLine, options });
  const question = () => JSON.stringify([now.line, now.options]);

  async function ask(edit) {
    const asked = question();
    if (!edit && asked === now.answered) return;
    const reply = await call({ line: now.line, edit, options: now.options });
    if (asked !== question()) return; // Typing has overtaken it.
    const changed = reply.line !== now.line;
    Object.assign(now, { line: reply.line, asPower: reply.form?.as_power });
    now.answered = question();
    setState(({ form }) => ({ reply, form: reply.fault ? form : reply.form, refusedAt: reply.refused && edit.at }));
    if (changed) now.onLine(reply.line);
  }

  function fail(failure) {
    now.answered = undefined;
    setState((old) => ({ ...old, failure }));
  }

  const send = (edit) => (now.queue = now.queue.then(() => ask(edit)).catch(fail));
  const offers = (at, kind) => now.queue.then(() => callCore("offer_modifiers", { line: now.asPower ?? now.line, at, kind, options: now.options }));

  useLayoutEffect(() => {
    now.line = line;
    send();
  }, [line, JSON.stringify(options)]);
  return { ...state, send, offers };
}
