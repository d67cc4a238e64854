// Keeps a framework's text and its pickers in step, by asking the core about every change to either.
import { callCore } from "../core.js";
import { useLayoutEffect, useRef, useState } from "../preact.js";

/** Like a Power's `useEditing`. `typed` counts the changes that came from the text and not from a picker. */
export function useFrameworkEditing({ text, onText, options }) {
  const [state, setState] = useState({ typed: 0 });
  const now = useRef({ queue: Promise.resolve() }).current;
  Object.assign(now, { onText, options });
  const question = () => JSON.stringify([now.text, now.options]);

  async function ask(edit) {
    const asked = question();
    if (!edit && asked === now.answered) return;
    const reply = await callCore("edit_framework", { text: now.text, edit, options: now.options });
    if (asked !== question()) return; // Typing has overtaken it.
    const changed = reply.text !== now.text;
    Object.assign(now, { text: reply.text, form: reply.form ?? now.form });
    now.answered = question();
    setState(({ typed }) => ({ reply, refusedAt: reply.refused && edit.at, typed: edit ? typed : typed + 1 }));
    if (changed) now.onText(reply.text);
  }

  const send = (edit) => (now.queue = now.queue.then(() => ask(edit)).catch((failure) => setState((old) => ({ ...old, failure }))));
  const offers = (at, kind) => now.queue.then(() => callCore("offer_modifiers", { line: now.form.modified_line, at, kind, options: now.options }));

  useLayoutEffect(() => {
    now.text = text;
    send();
  }, [text, JSON.stringify(options)]);
  return { ...state, form: now.form, send, offers };
}
