// Keeps a line and its pickers in step, by asking the core about every change to either.
import { callCore } from "../core.js";
import { useLayoutEffect, useRef, useState } from "../preact.js";
import { newQueue } from "../queue.js";

const editPower = (args) => callCore("edit_power", args);

/**
 * Gives `reply` (the core's latest), `form` (the latest that could be read), `failure`, `send(edit)`, `offers(at, kind)`
 * and `typed`, which counts the changes that came from the line and not from a picker.
 * `call` stands in for `edit_power`, for a line that is no Power.
 */
export function useEditing({ line, onLine, options = {}, call = editPower }) {
  const [state, setState] = useState({ typed: 0 });
  const now = useRef({ inTurn: newQueue() }).current;
  Object.assign(now, { onLine, options });
  const question = () => JSON.stringify([now.line, now.options]);

  async function ask(edit) {
    const asked = question();
    if (!edit && asked === now.answered) return;
    const reply = await call({ line: now.line, edit, options: now.options });
    if (asked !== question()) return; // Typing has overtaken it.
    const changed = reply.line !== now.line;
    Object.assign(now, { line: reply.line, modifiedLine: reply.form?.as_power ?? reply.form?.modified_line ?? reply.line });
    now.answered = question();
    setState(({ form, typed }) => ({
      reply,
      form: reply.form ?? (reply.line.trim() ? form : null),
      refusedAt: reply.refused && edit.at,
      typed: edit ? typed : typed + 1,
    }));
    if (changed) now.onLine(reply.line);
  }

  function fail(failure) {
    now.answered = undefined;
    setState((old) => ({ ...old, failure }));
  }

  const send = (edit) => now.inTurn(() => ask(edit).catch(fail));
  const offers = (at, kind) => now.inTurn(() => callCore("offer_modifiers", { line: now.modifiedLine, at, kind, options: now.options }));

  useLayoutEffect(() => {
    now.line = line;
    send();
  }, [line, JSON.stringify(options)]);
  return { ...state, send, offers };
}
