// Finds what a mistyped or unfinished word may have been.
import MiniSearch from "../../vendor/minisearch.js";

const OPTIONS = { fields: ["key"], idField: "key", tokenize: (key) => [key], processTerm: (key) => key };

/** Those of `known` that start with `typed` or lie within `edits` of it, nearest first. */
export function nearTerms(known, typed, edits) {
  // Indexing every term is slow. Each letter that one lacks costs an edit, which rules out nearly all.
  const letters = [...typed];
  const mayBeNear = (key) => Math.abs(key.length - typed.length) <= edits && letters.filter((letter) => !key.includes(letter)).length <= edits;
  const index = new MiniSearch(OPTIONS);
  index.addAll(known.filter((key) => key.startsWith(typed) || mayBeNear(key)).map((key) => ({ key })));
  return index.search(typed, { fuzzy: edits, prefix: true }).map((match) => match.id);
}

/** The word with each pair of neighbors swapped: the commonest typo, which counts as two edits. */
export const swaps = (word) => [...word.slice(1)].map((next, at) => word.slice(0, at) + next + word[at] + word.slice(at + 2));
