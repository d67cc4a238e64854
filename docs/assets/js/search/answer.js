// The result of dice or a Power line typed in the search box. It comes after the pages, and never holds them up.
import { activeCampaign } from "../campaigns/active.js";
import { callCore } from "../core.js";
import { element } from "../dom.js";

const PAUSE_MS = 200;
// Plain words are never sent, so that an ordinary search costs no Python.
const MAY_HAVE_ANSWER = /[\p{N}%,;]/u;

async function draw({ tool, title, args, view }) {
  const [{ toolUrl }, { renderLead }] = await Promise.all([import("../tools/links.js"), import("../tools/result.js")]);
  const warnings = view.notes.filter((note) => note.warning).map((note) => element("p", { class: "tool-note warning" }, note.text));
  const onward = element("a", { class: "button", href: toolUrl(tool, args) }, `Open in ${title}`);
  return element("div", { class: "card" }, renderLead(view), element("p", {}, view.answer), warnings, onward);
}

export function answerBox(place, signal) {
  let latest;
  function clear() {
    clearTimeout(latest);
    latest = undefined;
    place.replaceChildren();
  }
  function ask(query) {
    clear();
    if (!MAY_HAVE_ANSWER.test(query)) return;
    const mine = (latest = setTimeout(async () => {
      try {
        const answer = await callCore("quick_answer", { query, campaign: activeCampaign() });
        const card = answer && (await draw(answer));
        if (card && mine === latest) place.replaceChildren(card);
      } catch (error) {
        if (error.kind === "fault") reportError(error); // Without Python, the pages are the whole answer.
      }
    }, PAUSE_MS));
  }
  signal.addEventListener("abort", clear);
  return { clear, ask };
}
