// Search results as links: title, game, chapter and a snippet.
import { element } from "../dom.js";
import { siteUrl } from "../site.js";
import { term, words } from "./words.js";

const SNIPPET_WORDS = 28;
const WORDS_BEFORE_MATCH = 6;

export function resultItem({ entry, parent, terms, byName, otherGame }) {
  const page = entry.page ?? parent?.page;
  const titles = parent ? [parent.title, entry.title] : [entry.title];
  const [title, within] = byName ? titles.reverse() : titles;
  return element(
    "li",
    {},
    element(
      "a",
      { href: siteUrl(entry.url) },
      element("span", { class: "found-title" }, title, within && element("small", {}, ` · ${within}`)),
      " ",
      element("span", { class: "found-place" }, sourceLabel(entry, parent, otherGame), (parent ?? entry).place, page && `, p. ${page}`),
      " ",
      element("span", { class: "found-snippet" }, snippet(entry, new Set(terms))),
    ),
  );
}

function sourceLabel(entry, parent, otherGame) {
  if (otherGame) return [element("span", { class: "badge game" }, otherGame), " "];
  if ((parent ?? entry).house) return [element("span", { class: "badge house" }, "House rule"), " "];
  return entry.kind !== "page" && "HERO · ";
}

/** The summary, unless only the text holds the words that matched. */
function snippet({ summary, text }, terms) {
  const matches = (piece) => words(piece).some((word) => terms.has(term(word)));
  const useText = text && (!summary || (!matches(summary) && matches(text)));
  const pieces = (useText ? text : (summary ?? "")).split(" ");
  const start = useText ? Math.max(pieces.findIndex(matches) - WORDS_BEFORE_MATCH, 0) : 0;
  const end = useText ? start + SNIPPET_WORDS : pieces.length;
  const shown = pieces.slice(start, end).flatMap((piece) => [matches(piece) ? element("mark", {}, piece) : piece, " "]);
  return [start > 0 && "… ", ...shown, end < pieces.length && "…"];
}
