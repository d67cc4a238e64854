import { element } from "../dom.js";
import { html, render, useLayoutEffect, useState } from "../preact.js";
import { openSheet } from "../sheet.js";
import { toast } from "../toast.js";

/** Opens `Component` in a bottom sheet, with `close(result)` added to its props. Resolves to the result, if any. */
export function openPanel(title, Component, props) {
  return new Promise((resolve) => {
    const place = element("div", { class: "fight-panel" });
    const dialog = openSheet(title, place);
    function close(result) {
      resolve(result);
      dialog.close();
    }
    dialog.addEventListener("close", () => {
      resolve();
      render(null, place);
    });
    render(html`<${Component} ...${props} close=${close} />`, place);
    place.querySelector("[autofocus]")?.focus();
  });
}

/** Draws a component again whenever the session changes. */
export function useSession(session) {
  const [, setCount] = useState(0);
  useLayoutEffect(() => session.listen(() => setCount((count) => count + 1)), [session]);
}

/** For a step that has no form to show its failure in. */
export function report(error) {
  if (!error.kind || error.kind === "fault") reportError(error);
  toast(error.message);
}

export const Fault = ({ message }) => message && html`<p class="tool-error" role="alert">${message}</p>`;

/** `[{busy, fault}, attempt]`, where `attempt(work)` runs one piece of work at a time and keeps its failure. */
export function useAttempt() {
  const [status, setStatus] = useState({});
  async function attempt(work) {
    if (status.busy) return;
    setStatus({ busy: true });
    try {
      await work();
      setStatus({});
    } catch (error) {
      if (!error.kind || error.kind === "fault") reportError(error);
      setStatus({ fault: error.message });
    }
  }
  return [status, attempt];
}

/** `{result, fault, isStale}` of a call about the fight, asked again whenever the fight or `args` change. Null `args` ask nothing. */
export function useAnswer(session, method, args) {
  const [answer, setAnswer] = useState({});
  const { view } = session;
  const text = JSON.stringify(args);
  useLayoutEffect(() => {
    let isWanted = true;
    const keep = (reply) => isWanted && setAnswer({ ...reply, view, text });
    if (args) session.call(method, args).then((result) => keep({ result }), (error) => keep({ fault: error.message }));
    return () => (isWanted = false);
  }, [view, text]);
  return args ? { ...answer, isStale: answer.view !== view || answer.text !== text } : {};
}
